import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { lowerBound } from '../../formats/sorted.ts';
import { decodeText } from '../../formats/text.ts';
import { joinPath, tidyPath } from './tree.ts';

/** A stretch of the marketplace file, as it is written there. */
export interface Quoted {
  text: string;
  line: number;
  column: number;
}

/** One plugin of a marketplace file. */
export interface ListedPlugin {
  name: string;
  /** As written: a path, or an object that names a place elsewhere. */
  source: unknown;
  /** Where a path leads, from the marketplace's root. Null for any other source, and for a path that climbs out. */
  folder: string | null;
  entry: Quoted;
  /** Its name and description, as properties. */
  labels: Quoted[];
  /** The properties that say what an agent loads or runs. */
  components: Quoted[];
  /** What it says in words, with escapes undone. The first plugin also has what the marketplace says of itself. */
  texts: Quoted[];
  /** The folders of its skills, when it declares nothing else. */
  onlySkills: string[] | null;
}

/** A key that is not known to be inert counts as a component, so that a new kind is judged and bound too. */
const INERT_KEYS = new Set(
  `$schema name source description displayName version author homepage repository license keywords category tags icon
   metadata strict`.split(/\s+/),
);
/** Nobody reads these as prose, and a new version must not reopen a finding that was accepted. */
const NOT_PROSE = ['$schema', 'source', 'version'];
const LARGEST = 4 * 1024 * 1024;

/** The listed plugins, or why the file cannot be read. It comes from a repository, and may be hostile. */
export function readMarketplace(bytes: Uint8Array): ListedPlugin[] | string {
  if (bytes.length > LARGEST) return 'it is larger than 4 MiB';
  const { text } = decodeText(bytes);
  const quote = quoter(text);
  const errors: ParseError[] = [];
  try {
    const root = parseTree(text, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (error) return `it is not JSON (${printParseErrorCode(error.error)} on line ${quote(error).line})`;
    const plugins = valueAt(root, 'plugins');
    if (plugins?.type !== 'array') return 'it has no list of "plugins"';
    const shelf = textAt(valueAt(root, 'metadata'), 'pluginRoot') ?? '';
    const listed = (plugins.children ?? []).map((entry, index) => listedPlugin(entry, index, shelf, quote));
    const own = propertiesOf(root)
      .filter((property) => keyOf(property) !== 'plugins')
      .flatMap((one) => textsIn(one, quote));
    return listed.map((plugin, index) => (index === 0 ? { ...plugin, texts: own.concat(plugin.texts) } : plugin));
  } catch (error) {
    if (error instanceof RangeError) return 'it is nested too deeply';
    throw error;
  }
}

type Quoter = (node: Pick<Node, 'offset' | 'length'>) => Quoted;

function listedPlugin(entry: Node, index: number, shelf: string, quote: Quoter): ListedPlugin {
  const path = textAt(entry, 'source');
  const components = propertiesOf(entry).filter((property) => !INERT_KEYS.has(keyOf(property)));
  const source = valueAt(entry, 'source');
  return {
    name: textAt(entry, 'name') || `entry ${index + 1}`,
    source: path ?? Object.fromEntries(propertiesOf(source).map((one) => [keyOf(one), one.children?.[1]?.value])),
    folder: path === undefined ? null : tidyPath(/^[./\\]/.test(path) ? path : joinPath(shelf, path)),
    entry: quote(entry),
    labels: propertiesOf(entry)
      .filter((property) => ['name', 'description'].includes(keyOf(property)))
      .map(quote),
    components: components.map(quote),
    texts: propertiesOf(entry)
      .filter((one) => INERT_KEYS.has(keyOf(one)))
      .flatMap((one) => textsIn(one, quote)),
    onlySkills: components.length === 1 ? foldersIn(valueAt(entry, 'skills')) : null,
  };
}

function textsIn(node: Node, quote: Quoter): Quoted[] {
  if (node.type === 'string') return [{ ...quote({ offset: node.offset + 1, length: 0 }), text: node.value }];
  if (node.type === 'property' && NOT_PROSE.includes(keyOf(node))) return [];
  return (node.children ?? []).slice(node.type === 'property' ? 1 : 0).flatMap((child) => textsIn(child, quote));
}

function foldersIn(node: Node | undefined): string[] | null {
  const items = node?.type === 'array' ? (node.children ?? []) : [node];
  const folders = items.map((item) => (item?.type === 'string' ? tidyPath(item.value) : null));
  return folders.every((folder) => folder !== null) ? folders : null;
}

function propertiesOf(node: Node | undefined): Node[] {
  return node?.type === 'object' ? (node.children ?? []) : [];
}

function keyOf(property: Node): string {
  return property.children?.[0]?.value;
}

/** Of a repeated key, agents take the last. */
function valueAt(node: Node | undefined, key: string): Node | undefined {
  return propertiesOf(node).findLast((property) => keyOf(property) === key)?.children?.[1];
}

function textAt(node: Node | undefined, key: string): string | undefined {
  const value = valueAt(node, key);
  return value?.type === 'string' ? value.value : undefined;
}

function quoter(text: string): Quoter {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return ({ offset, length }) => {
    const line = lowerBound(starts, offset + 1);
    const column = offset - (starts[line - 1] ?? 0) + 1;
    return { text: text.slice(offset, offset + length).replaceAll('\r\n', '\n'), line, column };
  };
}
