import type { Span } from '../../model.ts';

/** A value of a YAML or JSON file, with its place in the text. Repeated keys are all kept. */
export type Tree = Scalar | List | Mapping;

export interface Scalar extends Span {
  kind: 'scalar';
  /** Decoded. For a number or boolean, as written; for null, empty. */
  value: string;
  isString: boolean;
}

export interface List extends Span {
  kind: 'list';
  items: Tree[];
}

export interface Mapping extends Span {
  kind: 'map';
  entries: Entry[];
}

export interface Entry {
  key: Scalar;
  value: Tree;
  /** Brought in by YAML's `<<`, which only some readers honour. */
  isMerged?: boolean;
}

/** How a reader settles what YAML leaves open. */
export interface Resolution {
  repeatedKey: 'first' | 'last';
  merges: boolean;
}

export function entriesOf(tree: Tree | undefined): Entry[] {
  return tree?.kind === 'map' ? tree.entries : [];
}

/** Every value that some reader could find under this path of keys. `*` is any key or item. */
export function valuesAt(tree: Tree | undefined, ...path: string[]): Tree[] {
  return path.reduce((trees, key) => trees.flatMap((parent) => childrenAt(parent, key)), tree ? [tree] : []);
}

function childrenAt(tree: Tree, name: string): Tree[] {
  if (tree.kind === 'list') return name === '*' ? tree.items : [];
  return entriesOf(tree).flatMap(({ key, value }) => (name === '*' || key.value === name ? [value] : []));
}

/** The items of a list, or a lone value as if it were in one. */
export function itemsOf(tree: Tree): Tree[] {
  return tree.kind === 'list' ? tree.items : [tree];
}

/** The scalars under a path that are not empty, with those of a list there. */
export function scalarsAt(tree: Tree | undefined, ...path: string[]): Scalar[] {
  return valuesAt(tree, ...path)
    .flatMap(itemsOf)
    .filter((item): item is Scalar => item.kind === 'scalar' && item.value !== '');
}

export function wordAt(tree: Tree | undefined, ...path: string[]): string {
  return scalarsAt(tree, ...path).at(-1)?.value ?? '';
}

/** A tree and everything in it, keys included. */
export function descendants(tree: Tree, found: Tree[] = []): Tree[] {
  found.push(tree);
  if (tree.kind === 'list') for (const item of tree.items) descendants(item, found);
  for (const { key, value } of entriesOf(tree)) {
    found.push(key);
    descendants(value, found);
  }
  return found;
}

/** The entries that one reader ends up with. */
export function resolvedEntries(tree: Tree | undefined, { repeatedKey, merges }: Resolution): Map<string, Entry> {
  const resolved = new Map<string, Entry>();
  for (const entry of entriesOf(tree)) {
    if (!entry.isMerged && (repeatedKey === 'last' || !resolved.has(entry.key.value)))
      resolved.set(entry.key.value, entry);
  }
  for (const entry of merges ? entriesOf(tree) : []) {
    if (!resolved.has(entry.key.value)) resolved.set(entry.key.value, entry);
  }
  return resolved;
}

/** One line that spells a value out, for comparing and showing. */
export function spelled(tree: Tree, resolution: Resolution = { repeatedKey: 'last', merges: true }): string {
  if (tree.kind === 'scalar') return tree.value;
  if (tree.kind === 'list') return `[${tree.items.map((item) => spelled(item, resolution)).join(', ')}]`;
  const entries = [...resolvedEntries(tree, resolution)];
  return `{${entries.map(([key, { value }]) => `${key}: ${spelled(value, resolution)}`).join(', ')}}`;
}
