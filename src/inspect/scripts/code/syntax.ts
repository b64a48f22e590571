import type { Input, Parser, PartialParse, SyntaxNode } from '@lezer/common';
import type { Span } from '../../../model.ts';
import { type Budget, TooIntricate } from '../budget.ts';

export interface Entry {
  label?: string;
  value: Expression;
}

/** The little that Python and JavaScript have in common, which is all that following a value needs. */
export type Expression =
  | { kind: 'text'; text: string }
  | { kind: 'name'; name: string }
  | { kind: 'module'; name: string }
  | { kind: 'member'; object: Expression; key: Expression }
  | { kind: 'call'; callee: Expression; args: Entry[]; span: Span }
  | { kind: 'join'; parts: Expression[]; separator: string }
  | { kind: 'list'; entries: Entry[] }
  | { kind: 'either'; options: Expression[] }
  | { kind: 'assign'; target: Expression; value: Expression; declares: boolean }
  | { kind: 'function'; parameters: Parameter[]; body: Expression }
  | { kind: 'return'; value: Expression }
  | { kind: 'each'; target: Expression; of: Expression; body: Expression }
  | { kind: 'group'; parts: Expression[] };

export interface Parameter {
  target: Expression;
  fallback?: Expression;
  /** It takes all the remaining arguments. */
  isRest: boolean;
}

export const EMPTY: Expression = { kind: 'group', parts: [] };
const DEEPEST = 250;
const CHUNK = 256;
const STEPS_TO_RECOVER = 2;
const ESCAPE = /\\(?:x([\da-f]{2})|u\{?([\da-f]{4})\}?|([0-7]{1,3})|(.))/gis;
const NAMED_ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\n': '' };

export function text(value: string): Expression {
  return { kind: 'text', text: value };
}

export function field(name: string): Expression {
  return { kind: 'member', object: { kind: 'name', name: 'self' }, key: text(name) };
}

export function method(object: Expression, name: string, args: Expression[], span: Span): Expression {
  return {
    kind: 'call',
    callee: { kind: 'member', object, key: text(name) },
    args: args.map((value) => ({ value })),
    span,
  };
}

export function unescaped(literal: string): string {
  return literal.replace(ESCAPE, (whole, hex?: string, unicode?: string, octal?: string, other = '') => {
    const code = hex ?? unicode ?? octal;
    if (code) return String.fromCharCode(Number.parseInt(code, octal ? 8 : 16));
    return NAMED_ESCAPES[other] ?? (/\w/.test(other) ? whole : other);
  });
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) if (!child.type.isSkipped) children.push(child);
  return children;
}

/** The runs of nodes between commas, without the brackets around them. */
export function commaSeparated(nodes: readonly SyntaxNode[]): SyntaxNode[][] {
  const runs: SyntaxNode[][] = [[]];
  for (const node of nodes) {
    if (node.name === ',') runs.push([]);
    else if (!/^[(){}]$/.test(node.name)) runs.at(-1)?.push(node);
  }
  return runs.filter((run) => run.length > 0);
}

/** Lezer does not declare these. One advance moves every reading that is still open, and more slowly after an error. */
type Progress = PartialParse & { stacks?: unknown[]; recovering?: number };

/** A token that never closes is read to the end of the text again and again, all within one advance. */
function metered(source: string, budget: Budget): Input {
  return {
    length: source.length,
    lineChunks: false,
    read: (from, to) => source.slice(from, to),
    chunk: (from) => {
      budget.spend(1);
      return source.slice(from, from + CHUNK);
    },
  };
}

/** Turns one language's syntax tree into expressions. */
export abstract class Lowering {
  private readonly source: string;
  private depth = 0;

  constructor(source: string) {
    this.source = source;
  }

  program(parser: Parser, budget: Budget): Expression {
    const parse: Progress = parser.startParse(metered(this.source, budget));
    for (;;) {
      budget.spend((parse.stacks?.length ?? 1) * (parse.recovering ? STEPS_TO_RECOVER : 1));
      const tree = parse.advance();
      if (tree) return this.lower(tree.topNode);
    }
  }

  protected abstract translate(node: SyntaxNode, children: SyntaxNode[]): Expression;

  protected lower(node: SyntaxNode | null | undefined): Expression {
    if (!node) return EMPTY;
    if (++this.depth > DEEPEST) throw new TooIntricate('it is nested too deeply');
    const expression = this.translate(node, childrenOf(node));
    this.depth--;
    return expression;
  }

  protected group(nodes: readonly SyntaxNode[]): Expression {
    const parts = nodes.map((node) => this.lower(node)).filter((part) => part !== EMPTY);
    return parts.length > 1 ? { kind: 'group', parts } : (parts[0] ?? EMPTY);
  }

  protected slice(from: number, to: number): string {
    return this.source.slice(from, to);
  }

  protected textOf(node: SyntaxNode | null | undefined): string {
    return node ? this.slice(node.from, node.to) : '';
  }

  /** A string with expressions in it, between `from` and `to`. */
  protected template(from: number, to: number, holes: readonly SyntaxNode[], isRaw = false): Expression {
    const literal = (start: number, end: number): Expression =>
      text(isRaw ? this.slice(start, end) : unescaped(this.slice(start, end)));
    const parts = holes.flatMap((hole, index) => [
      literal(holes[index - 1]?.to ?? from, hole.from),
      this.lower(childrenOf(hole)[1]),
    ]);
    const last = literal(holes.at(-1)?.to ?? from, to);
    return parts.length === 0 ? last : { kind: 'join', parts: [...parts, last], separator: '' };
  }
}
