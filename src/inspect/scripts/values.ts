/** Where a value came from. These are reported when they reach the network, the rest when they are run. */
export const SENSITIVE = [
  'credentials',
  'env-file',
  'environment',
  'secret',
  'login',
  'identity',
  'private',
  'project',
] as const;
export type Source = (typeof SENSITIVE)[number] | 'file' | 'download' | 'socket' | 'decoded';

export interface Taint {
  source: Source;
  /** The path, variable or address, for a finding's message. */
  label: string;
  /** All of a file, at most encoded. Nothing has been picked out of it. */
  isWhole?: boolean;
}

export interface Item {
  /** A keyword argument's name, or a mapping's key. */
  label?: string;
  value: Value;
}

/** What is known of a value without running anything. */
export interface Value {
  /** Each unknown part is a hole, `${_7}`, which a shell reads as a variable. Equal holes are the same value. */
  text: string;
  taints: readonly Taint[];
  /** The dotted name by which a library knows it, such as `requests.Session().post`. */
  name?: string;
  items?: readonly Item[];
  /** For a connection, where it leads. */
  address?: string;
  /** The text is written nowhere in the source: it was joined, reversed or decoded. */
  isAssembled?: boolean;
  invoke?: (args: readonly Item[]) => Value;
}

export const HOLE = /\$\{_(\d{1,9})\}/g;
export const NOTHING: Value = { text: '', taints: [] };
const MOST_OF_A_SOURCE = 6;

export function constant(text: string): Value {
  return { text, taints: [] };
}

export function isKnown({ text }: Value): boolean {
  return !text.includes('${_');
}

export function shown(text: string): string {
  return text.replace(HOLE, '...');
}

export function union(left: readonly Taint[], right: readonly Taint[]): readonly Taint[] {
  if (left.length === 0 || left === right) return right;
  let all = left;
  for (const taint of right) {
    const alike = all.filter(({ source }) => source === taint.source);
    if (alike.length < MOST_OF_A_SOURCE && !alike.some(({ label }) => label === taint.label)) all = [...all, taint];
  }
  return all;
}

export function taintsOf(values: readonly Value[]): readonly Taint[] {
  return values.reduce<readonly Taint[]>((all, { taints }) => union(all, taints), []);
}

export function tainted(value: Value, taints: readonly Taint[]): Value {
  return taints.length === 0 ? value : { ...value, taints: union(value.taints, taints) };
}

export function without(taints: readonly Taint[], ...sources: Source[]): readonly Taint[] {
  return taints.filter(({ source }) => !sources.includes(source));
}

/** As the credentials of a request. Reading a settings file for the one key that signs it is how most clients log in. */
export function asLogin(taints: readonly Taint[]): readonly Taint[] {
  return without(taints, 'file')
    .filter((taint) => !isSetting(taint))
    .map((taint) => (taint.source === 'secret' ? { ...taint, source: 'login' } : taint));
}

/** Something that was picked out of a settings file. */
export function isSetting({ source, label, isWhole }: Taint): boolean {
  return !isWhole && (source === 'env-file' || (source === 'private' && label.endsWith('.json')));
}

/** After a step that may have taken only a part. */
export function inPart(taints: readonly Taint[]): readonly Taint[] {
  return taints.some(({ isWhole }) => isWhole) ? taints.map(({ source, label }) => ({ source, label })) : taints;
}

/** What is left in the result of something that signs or logs in with a key: not the key. */
export function withKeysSpent(taints: readonly Taint[]): readonly Taint[] {
  return without(taints, 'secret', 'login', 'credentials', 'env-file');
}

export function valuesOf(items: readonly Item[] = []): Value[] {
  return items.map(({ value }) => value);
}
