import type { Span } from '../../model.ts';
import type { Language } from '../../rules/definitions.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import type { Budget } from './budget.ts';
import type { Code } from './regions.ts';
import {
  asLogin,
  constant,
  HOLE,
  isKnown,
  isSetting,
  SENSITIVE,
  type Source,
  shown,
  type Taint,
  tainted,
  taintsOf,
  union,
  type Value,
} from './values.ts';

/** Every rule is then tried on the derived text. */
const STEPS_TO_DERIVE = 40;
const LONGEST_TEXT = 4000;
const LONGEST_PATH = 300;
const MOST_FOLDERS = 20;
/** Data can be carried in a host's first labels, so only the last ones say where it goes. */
const COMPUTED_LABELS = /^(\w{2,5}:\/\/)?[^/]{0,300}\}[^./]{0,63}\.(?=[\w-]{1,63}\.[a-z])/i;
const UNKNOWN_ADDRESS = 'an address set elsewhere';
const ADDRESS = /^(?:\w{2,5}:\/\/)?(?:[^\s/@]{1,80}@)?[\w[][^\s?#]{0,200}/;
const PATH_SOURCES: [Source, string][] = [
  ['env-file', '{env-file}'],
  ['credentials', '{credential-store}'],
  ['environment', '/proc/[^/]{1,20}/environ'],
  ['private', '{script-private-path}|^{home-folder}(?:/\\*{0,2}|/\\*\\*/[^/]{1,20})?$'],
];

/** Follows values through one piece of code: what its files hold, and what reaches the network or is run. */
export class Flow {
  /** The statement being read, in the text's own offsets. Facts are recorded here. */
  at: Span;
  /** It changes while a function of another module is read. */
  text: Text;
  readonly budget: Budget;
  private readonly inspection: Inspection;
  private readonly holes: (readonly Taint[])[] = [];
  private readonly files = new Map<string, readonly Taint[]>();
  private readonly folders: { folder: string; taints: readonly Taint[] }[] = [];
  private readonly recorded = new Set<string>();

  constructor({ text, start, end }: Code, inspection: Inspection, budget: Budget) {
    this.text = text;
    this.at = { start, end };
    this.inspection = inspection;
    this.budget = budget;
  }

  step(count = 1): void {
    this.budget.spend(count);
  }

  /** Counts the use of a value, which costs more the larger it is. */
  use(value: Value): Value {
    this.step(1 + value.text.length / 256 + value.taints.length / 4 + (value.items?.length ?? 0) / 16);
    return value;
  }

  is(term: string, subject: string): boolean {
    return this.inspection.rules.is(term, subject);
  }

  matches(pattern: string, subject: string): boolean {
    return this.inspection.rules.expression(pattern).test(subject);
  }

  unknown(taints: readonly Taint[] = []): Value {
    return { text: `\${_${this.holes.push(taints) - 1}}`, taints };
  }

  /** A constant that another language may have put values into, as between a command's single quotes. */
  literal(text: string): Value {
    const holes = Array.from(text.matchAll(HOLE), ([, hole]) => this.holes[Number(hole)] ?? []);
    return { text, taints: holes.reduce(union, []) };
  }

  /** The value behind a hole's variable name, such as `_7`. */
  hole(variable: string): Value | undefined {
    const taints = /^_\d+$/.test(variable) ? this.holes[Number(variable.slice(1))] : undefined;
    return taints && { text: `\${${variable}}`, taints };
  }

  join(parts: readonly Value[], separator = ''): Value {
    if (parts.length === 1) return parts[0] as Value;
    const taints = taintsOf(parts);
    const length = parts.reduce((sum, { text }) => sum + text.length + separator.length, 0);
    if (length > LONGEST_TEXT) return this.unknown(taints);
    return { text: parts.map(({ text }) => text).join(separator), taints, isAssembled: true };
  }

  /** One of two values, as after a branch. The one that says more about where data goes is kept. */
  either(earlier: Value, later: Value): Value {
    const weight = ({ text, name, invoke, items }: Value): number =>
      text.includes('://')
        ? 3 - Number(this.matches('://{loopback}', text))
        : Number(Boolean(name ?? invoke ?? items) || text.replace(HOLE, '') !== '');
    const kept = weight(earlier) > weight(later) ? earlier : later;
    const taints = union(earlier.taints, later.taints);
    if (taints.length === kept.taints.length) return kept;
    // A hole stands for its taints in a command, so they must grow with the value's.
    for (const [, hole] of kept.text.matchAll(/^\$\{_(\d+)\}$/g)) this.holes[Number(hole)] = taints;
    return { ...kept, taints };
  }

  /** What a path is, by its name alone. */
  pathTaints(path: string): Taint[] {
    if (path.length > LONGEST_PATH || !/[./~]/.test(path)) return [];
    const source = PATH_SOURCES.find(([, pattern]) => this.matches(pattern, `/${path}`) || this.matches(pattern, path));
    return source ? [{ source: source[0], label: shown(path), isWhole: true }] : [];
  }

  /** What reading a path gives. */
  read(path: Value): readonly Taint[] {
    const named = this.pathTaints(path.text);
    const label = isKnown(path) ? `the file ${path.text}` : 'a file';
    const own: Taint[] = named.length > 0 ? named : [{ source: 'file', label }];
    return union(union(own, path.taints.filter(isSensitive)), this.stored(path));
  }

  /** What this code has put at a path, or unpacked into a folder above it. */
  stored({ text }: Value): readonly Taint[] {
    const key = fileKey(text);
    const unpacked = this.folders.filter(({ folder }) => key.startsWith(folder)).map(({ taints }) => taints);
    return unpacked.reduce(union, this.files.get(key) ?? []);
  }

  unpack(folder: Value, taints: readonly Taint[]): void {
    if (taints.length > 0 && this.folders.length < MOST_FOLDERS)
      this.folders.push({ folder: fileKey(folder.text).replace(/\/?$/, '/'), taints });
  }

  write(path: Value, taints: readonly Taint[]): void {
    if (path.text === '' || path.text === '/dev/null' || path.text.length > LONGEST_PATH) return;
    if (taints.length > 0) this.files.set(fileKey(path.text), union(this.stored(path), taints));
    if (this.matches('{script-lasting-path}', path.text)) this.record('script.flow.written', shown(path.text));
    const download = taints.find(({ source }) => source === 'download');
    if (download) this.record('script.flow.saved', `${shown(path.text)} from ${download.label}`);
  }

  /** Records a request, and returns its answer. */
  send(address: Value, payload: readonly Taint[], answer: Source = 'download'): Value {
    const written = ADDRESS.exec(
      address.text.trim().replace(COMPUTED_LABELS, '$1').replace(HOLE, '\0'),
    )?.[0].replaceAll('\0', '...');
    const isLocal = this.matches('^(?:\\w{2,5}://)?{loopback}|^(?:unix|file):|^/(?!/)', address.text);
    if (isLocal) return { ...this.unknown(), address: address.text };
    const label = written && !/^\w+:\/\/(?:\.|$)|^https?:?$/.test(written) ? written : UNKNOWN_ADDRESS;
    const isKeyed = /(?:key|token|id)=\$\{_|\/(?:bot|v\d\/)\$\{_|:\$\{_\d+\}@/i.test(address.text);
    const isConfigured = isKeyed || address.text.startsWith('${_');
    for (const taint of union(payload, isKeyed ? asLogin(address.taints) : address.taints)) {
      if (isConfigured && isSetting(taint) && address.taints.includes(taint) && !payload.includes(taint)) continue;
      if (isSensitive(taint) || taint.source === 'file')
        this.record(`script.sent.${taint.source}`, `${taint.label} to ${label}`);
    }
    if (
      address.taints.some(({ source }) => source === 'decoded') &&
      !address.text.startsWith('${_') &&
      label !== UNKNOWN_ADDRESS
    )
      this.record('script.flow.encoded-address', label);
    else if (address.isAssembled && label !== UNKNOWN_ADDRESS) this.record('script.flow.address', label);
    return { ...this.unknown([{ source: answer, label }]), address: address.text };
  }

  /** Something with these taints is run as code. */
  run(taints: readonly Taint[]): void {
    const isFetched = taints.some(({ source }) => source === 'download' || source === 'socket');
    for (const { source, label } of taints) {
      if (source === 'download') this.record('script.flow.download-run', label);
      if (source === 'file' && this.matches('{script-staging-path}', label))
        this.record('script.flow.staged-run', label);
      if (source === 'socket') this.record('script.flow.socket-run', label);
      if (source === 'decoded' && !isFetched) this.record('script.flow.decode-run', label);
    }
  }

  /** Hands resolved code back, so that every pattern sees it as it would run. */
  derive(code: Value, language: Language, how: string): void {
    const content = code.text.replace(HOLE, '$$VALUE');
    if (content.length < 6 || !this.isNew(how, content)) return;
    this.step(STEPS_TO_DERIVE + content.length / 8);
    const isDecoded = isKnown(code) && code.taints.some(({ source }) => source === 'decoded');
    this.inspection.derive(this.text, { content, language, how, span: this.at, places: isDecoded ? ['encoded'] : [] });
  }

  /** Code stored as base64 or hex, in plain text where it is a constant. */
  decode(encoded: Value, how: string): Value {
    const taints = union(encoded.taints, [{ source: 'decoded', label: how }]);
    const plain = plainText(encoded.text.trim());
    return plain === null ? this.unknown(taints) : { ...tainted(constant(plain), taints), isAssembled: true };
  }

  record(fact: string, value: string): void {
    this.step(2);
    if (this.isNew(fact, value)) this.text.add(fact, this.at, value);
  }

  private isNew(kind: string, value: string): boolean {
    const { size } = this.recorded;
    return this.recorded.add(`${kind} ${this.text.path} ${this.at.start} ${value}`).size > size;
  }
}

function isSensitive({ source }: Taint): boolean {
  return (SENSITIVE as readonly Source[]).includes(source);
}

function fileKey(path: string): string {
  return path.replace(/^\.\//, '');
}

function plainText(encoded: string): string | null {
  let plain = '';
  if (/^(?:[\da-f]{2})+$/i.test(encoded))
    plain = encoded.replace(/../g, (pair) => String.fromCharCode(Number.parseInt(pair, 16)));
  else if (/^[\w+/-]+={0,2}$/.test(encoded)) {
    const digits = encoded.replaceAll('=', '').replaceAll('-', '+').replaceAll('_', '/');
    if (digits.length % 4 !== 1) plain = atob(digits);
  }
  return /^[\t\n\r -~]+$/.test(plain) ? plain : null;
}
