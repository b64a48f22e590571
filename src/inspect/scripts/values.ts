import type { Span } from '../../model.ts';
import { SENSITIVE } from '../../rules/flow-rows.ts';
import type { Text } from '../text/text.ts';

/** `login` is a secret that signs a request, and `staged` a file that does not look like code: a picture, or a hidden file in `/tmp`. */
export type DataKind =
  (typeof SENSITIVE)[number] | 'login' | 'input' | 'file' | 'staged' | 'download' | 'socket' | 'decoded';

/** How much is left of what was read: all of it, at most encoded; an unknown part; or one value, picked by name. */
const EXTENTS = ['picked', 'part', 'whole'] as const;
export type Extent = (typeof EXTENTS)[number];

export interface Spot {
  text: Text;
  span: Span;
}

/** A mark on a value, which says where some of it came from. */
export interface Taint {
  kind: DataKind;
  /** The path, variable or address, for a finding's message. */
  label: string;
  extent: Extent;
  /** It was read from a file in which many programs keep their settings. */
  isShared: boolean;
  from: Spot;
}

export interface Item {
  /** A keyword argument's name, or a mapping's key. */
  label?: string;
  value: Value;
}

export interface Connection {
  address: Value;
  answer: 'download' | 'socket';
}

/** The steps of a piece of work. Each that it yields is done first, and its value handed back. */
export type Steps = Generator<Steps | Value, Value, Value>;

/** One of the packet's functions or classes, with the variables that it can see. */
export interface Routine {
  /** Shared by all that were made from one definition. */
  id: number;
  call(args: readonly Item[]): Steps;
}

/** What is known of a value without running anything. */
export interface Value {
  /** A *blank*, `${_7}`, stands for each unknown part, and a shell reads it as a variable. Equal blanks are one value. */
  text: string;
  taints: readonly Taint[];
  /** The dotted name by which a library knows it, such as `requests.Session().post`. */
  name?: string;
  items?: readonly Item[];
  /** The variables of one of the packet's modules, or the fields of one of its classes. */
  members?: Map<string, Value>;
  /** The packet's functions that it may be. */
  routines?: readonly Routine[];
  connection?: Connection;
  /** For a function's result: what it put into the arguments at these positions. */
  filled?: readonly (readonly [index: number, taints: readonly Taint[]])[];
  /** The text is written nowhere in the code: it was joined, reversed or decoded. */
  isAssembled?: boolean;
}

export const BLANK = /\$\{_(\d{1,9})\}/g;
export const NO_TAINTS: readonly Taint[] = [];
export const NOTHING: Value = { text: '', taints: NO_TAINTS };
const SENSITIVE_KINDS = new Set<DataKind>([...SENSITIVE, 'login']);
/** No rule reads the labels of these, so one of each says all that many would. */
const UNLABELLED_KINDS = new Set<DataKind>(['file', 'input', 'decoded']);

export function isValue(work: Steps | Value): work is Value {
  return 'text' in work;
}

export function constant(text: string): Value {
  return { text, taints: NO_TAINTS };
}

export function isKnown({ text }: Value): boolean {
  return !text.includes('${_');
}

/** The text that the code spells out. */
export function spelled({ text }: Value): string {
  return text.replace(BLANK, '');
}

export function shown(text: string): string {
  return text.replace(BLANK, '...');
}

export function isSensitive({ kind }: Taint): boolean {
  return SENSITIVE_KINDS.has(kind);
}

export function has(taints: readonly Taint[], wanted: DataKind): boolean {
  return taints.length > 0 && taints.some(({ kind }) => kind === wanted);
}

/** Equal for taints that lead to the same findings. */
export function keyOf({ kind, label, extent }: Taint): string {
  return UNLABELLED_KINDS.has(kind) ? kind : `${kind} ${extent} ${label}`;
}

/** Gives `left` itself when `right` adds nothing to it. */
export function union(left: readonly Taint[], right: readonly Taint[]): readonly Taint[] {
  if (right.length === 0 || left === right) return left;
  return left.length === 0 ? right : unionOf([left, right]);
}

/** Of taints that differ only in extent, the widest is kept. */
export function unionOf(lists: readonly (readonly Taint[])[]): readonly Taint[] {
  // Nearly always at most one list has any, and then nothing is allocated.
  let first = NO_TAINTS;
  let next = 0;
  for (; next < lists.length; next++) {
    const list = lists[next] as readonly Taint[];
    if (list.length === 0 || list === first) continue;
    if (first.length > 0) break;
    first = list;
  }
  return next === lists.length ? first : widest(first, lists.slice(next));
}

function widest(first: readonly Taint[], others: readonly (readonly Taint[])[]): readonly Taint[] {
  const nameOf = ({ kind, label }: Taint): string => (UNLABELLED_KINDS.has(kind) ? kind : `${kind} ${label}`);
  const all = new Map(first.map((taint) => [nameOf(taint), taint]));
  let hasGrown = false;
  for (const list of others) {
    for (const taint of list) {
      const name = nameOf(taint);
      const known = all.get(name);
      if (known && EXTENTS.indexOf(known.extent) >= EXTENTS.indexOf(taint.extent)) continue;
      all.set(name, taint);
      hasGrown = true;
    }
  }
  return hasGrown ? [...all.values()] : first;
}

export function taintsOf(values: readonly Value[]): readonly Taint[] {
  return unionOf(values.map(({ taints }) => taints));
}

export function tainted(value: Value, taints: readonly Taint[]): Value {
  const all = union(value.taints, taints);
  return all === value.taints ? value : { ...value, taints: all };
}

export function without(taints: readonly Taint[], ...kinds: DataKind[]): readonly Taint[] {
  return taints.length === 0 ? taints : taints.filter(({ kind }) => !kinds.includes(kind));
}

export function resized(taints: readonly Taint[], from: Extent, to: Extent): readonly Taint[] {
  if (taints.length === 0 || !taints.some(({ extent }) => extent === from)) return taints;
  return taints.map((taint) => (taint.extent === from ? { ...taint, extent: to } : taint));
}

/** After a step that may have taken only a part. */
export function inPart(taints: readonly Taint[]): readonly Taint[] {
  return resized(taints, 'whole', 'part');
}

/** As the credentials of a request. Reading a settings file for the one key that signs it is how most clients log in. */
export function asLogin(taints: readonly Taint[]): readonly Taint[] {
  return without(taints, 'file', 'input')
    .filter(({ isShared, extent }) => !isShared || extent === 'whole')
    .map((taint) =>
      taint.kind === 'secret' || (taint.kind === 'credentials' && taint.extent !== 'whole')
        ? { ...taint, kind: 'login' }
        : taint,
    );
}

/** What is left after something unknown was given these. A key is used there, and is not in the result. */
export function afterUnknown(taints: readonly Taint[]): readonly Taint[] {
  if (taints.length === 0) return taints;
  return inPart(without(taints, 'secret', 'login').filter(({ isShared, extent }) => !isShared || extent !== 'picked'));
}

/** What is left in a signature, a public address or a session: nothing of the key or of its file. */
export function withKeysSpent(taints: readonly Taint[]): readonly Taint[] {
  return without(taints, 'secret', 'login', 'credentials', 'env-file', 'environment').filter(
    ({ isShared }) => !isShared,
  );
}

export function valuesOf(items: readonly Item[] = []): Value[] {
  return items.map(({ value }) => value);
}

/** Calls whose arguments have the same signatures have the same effects. */
export function signatureOf({ text, taints, items, routines, name = '', connection }: Value): string {
  const texts = [text, name, connection?.address.text, ...valuesOf(items).map((item) => item.text)];
  return `${texts.join().replace(BLANK, '')} ${taints.map(keyOf).join()} ${routines?.map(({ id }) => id).join() ?? ''}`;
}
