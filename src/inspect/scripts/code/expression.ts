import type { Span } from '../../../model.ts';
import type { Meter } from '../../../packet/budget.ts';

export interface Entry {
  label?: string;
  value: Expression;
}

/** The little that Python, JavaScript and PowerShell have in common, which is all that following a value needs. */
export type Expression =
  | { kind: 'text'; text: string }
  | { kind: 'name'; name: string }
  /** The member `*` takes all of a module's names. */
  | { kind: 'import'; module: string; member?: string; span: Span }
  | { kind: 'member'; object: Expression; key: Expression; span?: Span }
  | { kind: 'call'; callee: Expression; args: Entry[]; span: Span; isDiscarded?: boolean }
  | { kind: 'join'; parts: Expression[]; separator: string }
  | { kind: 'list'; entries: Entry[] }
  | { kind: 'either'; options: Expression[] }
  | { kind: 'assign'; target: Expression; value: Expression; declares: boolean }
  | { kind: 'function'; parameters: Parameter[]; body: Expression }
  | { kind: 'class'; base: Expression; body: Expression }
  | { kind: 'return'; value: Expression }
  | { kind: 'each'; target: Expression; of: Expression; body: Expression }
  /** Code whose errors are dropped. */
  | { kind: 'unheard'; body: Expression }
  /** Code that runs only when its file is started, and not when it is imported. */
  | { kind: 'main'; body: Expression }
  | { kind: 'group'; parts: Expression[] };

export type Assignment = Extract<Expression, { kind: 'assign' }>;

export interface Parameter {
  target: Expression;
  fallback?: Expression;
  /** It takes all the remaining arguments. */
  isRest: boolean;
}

export interface Bounds {
  meter: Meter;
  /** True, after leaving a gap, when what lies this deep is not to be read. The rest of the code still is. */
  isTooDeep(depth: number): boolean;
}

/** `ending` is that of the file's name, such as `.ts`. */
export type Parse = (source: string, bounds: Bounds, ending: string) => Expression;

export const EMPTY: Expression = { kind: 'group', parts: [] };
/** The variable that holds a method's object, and the field that holds a class's constructor. */
export const SELF = 'self';
export const CONSTRUCTOR = 'constructor';
/** The label of what a pipeline hands to a command. */
export const PIPED = '|';

const ESCAPE = /\\(?:x([\da-f]{2})|u\{?([\da-f]{4})\}?|([0-7]{1,3})|(.))/gis;
const NAMED_ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '' };

export function text(value: string): Expression {
  return { kind: 'text', text: value };
}

export function variable(name: string): Expression {
  return { kind: 'name', name };
}

export function assign(target: Expression, value: Expression, declares: boolean): Assignment {
  return { kind: 'assign', target, value, declares };
}

/** An assignment that also has the value it gives, which is worked out once. */
export function passedOn({ target, value, declares }: Assignment): Expression {
  const held = variable('=');
  return afterEffects([assign(held, value, true), assign(target, held, declares)], held);
}

/** Code that runs first and adds nothing to a value. */
export function afterEffects(effects: readonly Expression[], value: Expression): Expression {
  return effects.length === 0 ? value : { kind: 'either', options: [assign(EMPTY, group(effects), false), value] };
}

/** The pieces of one string. */
export function pieced(parts: Expression[]): Expression {
  return parts.length > 1 ? { kind: 'join', parts, separator: '' } : (parts[0] ?? text(''));
}

export function group(parts: readonly Expression[]): Expression {
  const kept = parts.filter((part) => part !== EMPTY);
  return kept.length > 1 ? { kind: 'group', parts: kept } : (kept[0] ?? EMPTY);
}

/** An expression that is a statement by itself. */
export function discarded(expression: Expression): Expression {
  return expression.kind === 'call' ? { ...expression, isDiscarded: true } : expression;
}

export function field(name: string): Expression {
  return { kind: 'member', object: variable(SELF), key: text(name) };
}

export function method(object: Expression, name: string, args: Expression[], span: Span): Expression {
  const callee: Expression = { kind: 'member', object, key: text(name) };
  return { kind: 'call', callee, args: args.map((value) => ({ value })), span };
}

/** `a + b + c` is one join of three parts. */
export function joined(left: Expression, right: Expression, separator: string): Expression {
  if (left.kind !== 'join' || left.separator !== separator) return { kind: 'join', parts: [left, right], separator };
  left.parts.push(right);
  return left;
}

export function unescaped(literal: string): string {
  return literal.replace(ESCAPE, (whole, hex?: string, unicode?: string, octal?: string, other = '') => {
    const code = hex ?? unicode ?? octal;
    if (code) return String.fromCharCode(Number.parseInt(code, octal ? 8 : 16));
    return NAMED_ESCAPES[other] ?? (/\w/.test(other) ? whole : other);
  });
}
