import { isAlias, isScalar, visit } from 'yaml';
import { parseYamlDocument } from '../../formats/yaml-document.ts';

/** The value of every `name` key at any depth, since a merge key can lift one to the top. Errors stop nothing. */
export function parsedNames(yaml: string): string[] {
  const document = parseYamlDocument(yaml, { schema: 'failsafe' });
  const anchored = new Map<string, string>();
  const textOf = (node: unknown): string | undefined => {
    if (isAlias(node)) return anchored.get(node.source);
    if (!isScalar(node)) return undefined;
    if (node.anchor) anchored.set(node.anchor, String(node.value));
    return String(node.value);
  };
  const names: string[] = [];
  visit(document, {
    Scalar(_key, node) {
      textOf(node);
    },
    Pair(_key, { key, value }) {
      const name = textOf(key) === 'name' ? textOf(value) : undefined;
      if (name !== undefined) names.push(name);
    },
  });
  return names;
}
