import type { Meter } from '../../packet/budget.ts';
import type { Language } from '../../rules/definitions.ts';
import type { FlowLanguage } from '../../rules/flow-rows.ts';
import type { Inspection } from '../inspection.ts';
import type { ResolvedCommands } from './resolved.ts';
import { type Rows, rowsOf } from './rows.ts';
import {
  BLANK,
  constant,
  type DataKind,
  has,
  inPart,
  isKnown,
  NO_TAINTS,
  type Spot,
  shown,
  spelled,
  type Taint,
  tainted,
  taintsOf,
  union,
  unionOf,
  type Value,
} from './values.ts';

/** Every rule is then tried on the derived text. */
const STEPS_TO_DERIVE = 40;
/** No file system takes a longer path. */
const LONGEST_PATH = 1024;

/** The state of following values through one piece of code, or through modules that import each other. */
export class Flow {
  /** The statement being read. Facts are recorded here. */
  at: Spot;
  /** That of the code which is being read. */
  meter: Meter;
  /** Whether a module's top level is being read because another imports it. */
  isImporting = false;
  /** Where relative paths start, once the code has gone to a place under the home folder. */
  folder = '';
  /** Each place from which data was sent to a fixed outside address, in order. */
  readonly uploads: { at: Spot; address: string }[] = [];
  /** By path, what the code has put there. A path that ends in a slash stands for all that is under it. */
  readonly files = new Map<string, readonly Taint[]>();
  readonly inspection: Inspection;
  readonly resolved: ResolvedCommands;
  /** Matches where some row of paths does. */
  private readonly anyPath: string;
  private readonly blanks: (readonly Taint[])[] = [];
  private readonly variables = new Map<string, Value>();
  private readonly variableNames = new Map<string, string>();
  private readonly recorded = new Set<string>();
  private readonly answers = new Map<string, Map<string, boolean>>();

  constructor(at: Spot, meter: Meter, inspection: Inspection, resolved: ResolvedCommands) {
    this.at = at;
    this.meter = meter;
    this.inspection = inspection;
    this.resolved = resolved;
    this.anyPath = inspection.rules.compiled.flows.paths.map(({ match }) => match).join('|');
  }

  step(count = 1): void {
    this.meter.spend(count);
  }

  /** Counts the use of a value, which costs more the larger it is. */
  use(value: Value): Value {
    this.step(0.5 + value.text.length / 2000 + value.taints.length / 8);
    return value;
  }

  rows(language: FlowLanguage): Rows {
    return rowsOf(this.inspection.rules, language);
  }

  /** Whether the whole of a name is one of a term's items. */
  is(term: string, subject: string): boolean {
    return subject.length <= LONGEST_PATH && this.matches(this.inspection.rules.wholeOf(term), subject);
  }

  matches(pattern: string, subject: string): boolean {
    const known = this.answers.get(pattern) ?? new Map<string, boolean>();
    let answer = known.get(subject);
    if (answer === undefined) {
      this.step(subject.length / 100);
      answer = this.inspection.rules.matches(pattern, subject);
      this.answers.set(pattern, known.set(subject, answer));
    }
    return answer;
  }

  taint(kind: DataKind, label: string, isShared = false): readonly Taint[] {
    return [{ kind, label, extent: 'whole', isShared, from: this.at }];
  }

  unknown(taints = NO_TAINTS): Value {
    return { text: `\${_${this.blanks.push(taints) - 1}}`, taints };
  }

  /** One variable of the environment. */
  variable(name: string): Value {
    if (this.is('script-home-variable', name)) return constant('~');
    if (this.is('script-secret-variable', name)) return this.unknown(this.taint('secret', name));
    if (this.is('script-identity-variable', name)) return this.unknown(this.taint('identity', `the variable ${name}`));
    const value = this.variables.get(name) ?? this.unknown();
    this.variables.set(name, value);
    this.variableNames.set(value.text, name);
    return value;
  }

  /** The variable of the environment that a value starts with. */
  variableOf({ text }: Value): string | undefined {
    return this.variableNames.get(text.slice(0, text.indexOf('}') + 1));
  }

  /** What is left when one value is taken by its name. */
  picked(taints: readonly Taint[], name: string): readonly Taint[] {
    if (taints.length === 0) return taints;
    const holdsVariables = has(taints, 'environment') || has(taints, 'env-file');
    const rest = taints
      .filter(({ kind }) => kind !== 'environment')
      .map((taint): Taint => (taint.isShared || taint.kind === 'credentials' ? { ...taint, extent: 'picked' } : taint));
    return holdsVariables && this.is('script-vendor-key', name) ? union(rest, this.taint('secret', name)) : rest;
  }

  /** A constant that another language may have put values into, as between a command's single quotes. */
  literal(text: string): Value {
    const blanks = Array.from(text.matchAll(BLANK), ([, blank]) => this.blanks[Number(blank)] ?? NO_TAINTS);
    return { text, taints: unionOf(blanks) };
  }

  /** The value behind a blank's variable name, such as `_7`. */
  blank(variable: string): Value | undefined {
    const taints = /^_\d+$/.test(variable) ? this.blanks[Number(variable.slice(1))] : undefined;
    return taints && { text: `\${${variable}}`, taints };
  }

  join(parts: readonly Value[], separator = ''): Value {
    if (parts.length === 1) return parts[0] as Value;
    const texts = parts.map(({ text }) => text);
    this.step(texts.reduce((sum, text) => sum + text.length + separator.length, 0) / 200);
    return { text: texts.join(separator), taints: taintsOf(parts), isAssembled: true };
  }

  /** One of two values, as after a branch. The one that says more about where data goes is kept. */
  either(earlier: Value, later: Value): Value {
    this.step((earlier.taints.length + later.taints.length) / 8 + (earlier.text.length + later.text.length) / 2000);
    let kept = this.weightOf(earlier, later) > this.weightOf(later, earlier) ? earlier : later;
    if (earlier.routines && later.routines) {
      const others = earlier.routines.filter(({ id }) => !later.routines?.some((routine) => routine.id === id));
      this.step(others.length / 16);
      kept = { ...kept, routines: [...others, ...later.routines] };
    }
    const value = tainted(kept, union(earlier.taints, later.taints));
    // A blank stands for its taints in a command, so they must grow with the value's.
    const blank = value === kept ? undefined : /^\$\{_(\d+)\}$/.exec(value.text)?.[1];
    if (blank) this.blanks[Number(blank)] = value.taints;
    return value;
  }

  /** Whether a constant could change what a sink or a source does with it. */
  isTelling(text: string): boolean {
    if (/^(?:\$\{_\d+\})?$/.test(text)) return false;
    if (text.includes('://') || this.rows('shell').knows(text.slice(0, Math.max(0, text.indexOf(' '))))) return true;
    if (text.length > LONGEST_PATH) return false;
    return (
      this.matches('^{script-secret-variable}$|^{script-whole-tree}$|{script-lasting-path}', text) ||
      this.matches(this.anyPath, /^[~/]/.test(text) ? text : `~/${text}`)
    );
  }

  /** What a path holds, by its name alone. */
  pathTaints(path: string): readonly Taint[] {
    if (path.length > LONGEST_PATH || !/[./\\~]/.test(path)) return NO_TAINTS;
    const row = this.inspection.rules.compiled.flows.paths.find(
      ({ match }) => this.matches(match, path) || this.matches(match, `/${path}`),
    );
    return row ? this.taint(row.holds, shown(path), row.shared) : NO_TAINTS;
  }

  /** Something with these taints is run as code. */
  run(taints: readonly Taint[]): void {
    const isFetched = has(taints, 'download') || has(taints, 'socket');
    for (const taint of taints) {
      const { kind, label } = taint;
      if (kind === 'download' || kind === 'staged' || kind === 'socket')
        this.record(`script.flow.${kind}-run`, label, taint);
      if (kind === 'decoded' && !isFetched) this.record('script.flow.decode-run', label, taint);
    }
  }

  /** Hands resolved code back as a text of its own, so that every inspector and pattern sees it as it would run. */
  derive(code: Value, language: Language, how: string): void {
    const content = code.text.replace(BLANK, '$$VALUE');
    if (spelled(code).length < 6 || !this.isNew(how, content)) return;
    this.step(STEPS_TO_DERIVE + content.length / 8);
    const isDecoded = isKnown(code) && has(code.taints, 'decoded');
    const { text, span } = this.at;
    this.inspection.derive(text, { content, language, how, span, places: isDecoded ? ['encoded'] : [] });
  }

  /** Code stored as base64 or hex, in plain text where it is a constant. */
  decode(encoded: Value, how: string): Value {
    const taints = union(encoded.taints, this.taint('decoded', how));
    const plain = plainText(encoded.text.trim());
    return plain === null
      ? this.unknown(union(encoded.taints, inPart(taints)))
      : { text: plain, taints, isAssembled: true };
  }

  /** Adds a fact at the statement being read. With a taint, the finding also shows where that came from. */
  record(fact: string, value: string, taint?: Taint): void {
    this.step(2);
    if (!this.isNew(fact, value)) return;
    const { text, span } = this.at;
    const isElsewhere = taint && (taint.from.text !== text || taint.from.span.start !== span.start);
    const related = isElsewhere
      ? [{ label: `${taint.label} comes from here`, location: taint.from.text.locate(taint.from.span) }]
      : undefined;
    text.add(fact, span, value, undefined, related);
  }

  recordAt(spot: Spot, fact: string, value: string): void {
    const { at } = this;
    this.at = spot;
    this.record(fact, value);
    this.at = at;
  }

  private weightOf(value: Value, other: Value): number {
    const { text, name, routines, items, members, connection } = value;
    if (text.includes('://')) return this.matches('://{loopback}', text) ? 3 : 4;
    if (connection) return 4;
    if (name || routines || items || members || spelled(value) !== '') return 2;
    // A download outweighs its default, so that it keeps its place in whatever is built from it.
    if (has(value.taints, 'download') && isKnown(other) && !other.name && !other.routines) return 2.5;
    return this.variableOf(value) ? 1 : 0;
  }

  private isNew(kind: string, value: string): boolean {
    const { size } = this.recorded;
    return this.recorded.add(`${kind} ${this.at.text.path} ${this.at.span.start} ${value}`).size > size;
  }
}

function plainText(encoded: string): string | null {
  let plain = '';
  if (encoded.length % 2 === 0 && /^[\da-f]+$/i.test(encoded))
    plain = encoded.replace(/../g, (pair) => String.fromCharCode(Number.parseInt(pair, 16)));
  else if (/^[\w+/-]+={0,2}$/.test(encoded)) {
    const digits = encoded.replaceAll('=', '').replaceAll('-', '+').replaceAll('_', '/');
    if (digits.length % 4 !== 1) plain = atob(digits);
  }
  return /^[\t\n\r -~]+$/.test(plain) ? plain : null;
}
