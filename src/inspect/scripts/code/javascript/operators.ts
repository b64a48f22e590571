import {
  afterEffects,
  assign,
  type Bounds,
  EMPTY,
  type Expression,
  group,
  joined,
  passedOn,
  variable,
} from '../expression.ts';
import type { Nesting } from '../nesting.ts';
import { precedence, words } from '../tokens.ts';
import { JavaScriptTokens } from './tokens.ts';
import { skipType } from './types.ts';

const PRECEDENCE = precedence([
  '?? ||',
  '&&',
  '|',
  '^',
  '&',
  '== != === !== < > <= >= in instanceof',
  '<< >> >>>',
  '+ -',
  '* / %',
  '**',
]);
const [EITHER, COMPARISON] = [0, 5];
const ASSIGNS = words('= += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??=');
const EXPORTED = /^(?:module\.)?(exports(?:\.\w+)?)$/;
const LONGEST_EXPORT = 100;
/** As in `(name?: string)`. */
const OPTIONAL = /\?\s{0,9}[:,)=]/y;

/** Reads the operators of JavaScript. What is no expression is left where it stands, for the caller to pass over. */
export abstract class JavaScriptOperators {
  protected readonly tokens: JavaScriptTokens;
  protected readonly nesting: Nesting;
  protected readonly ending: string;
  /** Whether a colon would end the first branch of a condition. */
  protected isInBranch = false;
  /** Where the last function with an arrow ended. No operator or call can follow one. */
  protected arrowEnd = -1;

  constructor(source: string, bounds: Bounds, ending: string) {
    this.tokens = new JavaScriptTokens(source, bounds, ending);
    this.nesting = this.tokens.nesting;
    this.ending = ending;
  }

  protected abstract operand(): Expression;

  /** What an expression that stands before "=" gives values to. */
  protected abstract pattern(expression: Expression): Expression;

  /** Expressions with commas between them. */
  protected sequence(): Expression {
    const parts = [this.expression()];
    while (this.tokens.takeIf(',')) parts.push(this.expression());
    return lastOf(parts);
  }

  /** A chain of conditions or assignments is long and not deep, so it is read in a loop. */
  protected expression(): Expression {
    const { tokens } = this;
    const outers: ((inner: Expression) => Expression)[] = [];
    for (;;) {
      const { start } = tokens;
      const left = this.binary(EITHER);
      if (ASSIGNS.has(tokens.operator())) outers.push(this.assignment(left, start));
      else if (tokens.next === '?' && !tokens.sees(OPTIONAL)) outers.push(this.condition(left));
      else return outers.reduceRight((inner, outer) => outer(inner), left);
    }
  }

  private assignment(left: Expression, start: number): (value: Expression) => Expression {
    const { tokens } = this;
    const exported = tokens.end - start < LONGEST_EXPORT && EXPORTED.exec(tokens.source.slice(start, tokens.end))?.[1];
    const target = exported ? variable(exported) : this.pattern(left);
    const isAppended = tokens.take() === '+=';
    return (value) =>
      assigned(target, isAppended ? { kind: 'join', parts: [target, value], separator: '' } : value, false);
  }

  private condition(test: Expression): (otherwise: Expression) => Expression {
    const { isInBranch } = this;
    this.tokens.take();
    this.isInBranch = true;
    const chosen = this.nesting.around(() => this.expression());
    this.isInBranch = isInBranch;
    this.tokens.takeIf(':');
    return (otherwise) => ({ kind: 'either', options: [assign(EMPTY, test, false), otherwise, chosen] });
  }

  private binary(loosest: number): Expression {
    const { tokens } = this;
    let left = this.operand();
    for (;;) {
      const operator = tokens.operator();
      const level = PRECEDENCE.get(operator);
      if ((operator === 'as' || operator === 'satisfies') && !tokens.startsLine) {
        tokens.take();
        skipType(tokens);
      } else if (level === undefined || level < loosest || tokens.end === this.arrowEnd) return left;
      else {
        tokens.take();
        left = combined(operator, level, left, this.binary(level + 1));
      }
    }
  }
}

/** As in `a = b = c`, the value may be an assignment itself. */
export function assigned(target: Expression, value: Expression, declares: boolean): Expression {
  return assign(target, value.kind === 'assign' && value.target !== EMPTY ? passedOn(value) : value, declares);
}

/** What expressions with commas between them give. */
export function lastOf(parts: readonly Expression[]): Expression {
  return afterEffects(parts.slice(0, -1), parts.at(-1) ?? EMPTY);
}

function combined(operator: string, level: number, left: Expression, right: Expression): Expression {
  if (operator === '+') return joined(left, right, '');
  if (operator === '&&') return afterEffects([left], right);
  if (level === COMPARISON) return assign(EMPTY, group([left, right]), false);
  return level === EITHER ? { kind: 'either', options: [left, right] } : { kind: 'group', parts: [left, right] };
}
