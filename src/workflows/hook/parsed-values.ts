import { isAlias, isScalar, isSeq, visit } from 'yaml';
import { parseYamlDocument } from '../../formats/yaml-document.ts';

/** The value, or the items, of a key at any depth, since a merge key can lift one to the top. Errors stop nothing. */
export function parsedValues(yaml: string, wanted: string): string[] {
  const anchored = new Map<string, string[]>();
  const textsOf = (node: unknown): string[] => {
    if (isAlias(node)) return anchored.get(node.source) ?? [];
    if (!isScalar(node) && !isSeq(node)) return [];
    const texts = isSeq(node) ? [...new Set(node.items.flatMap(textsOf))] : [String(node.value)];
    if (node.anchor) anchored.set(node.anchor, texts);
    return texts;
  };
  const values = new Set<string>();
  visit(parseYamlDocument(yaml, { schema: 'failsafe' }), {
    Value(_key, node) {
      if (node.anchor) textsOf(node);
    },
    Pair(_key, { key, value }) {
      if (textsOf(key).includes(wanted)) for (const text of textsOf(value)) values.add(text);
    },
  });
  return [...values];
}
