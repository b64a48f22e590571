import type { Input, Parser, PartialParse, SyntaxNode } from '@lezer/common';
import type { Span } from '../../../model.ts';
import type { Meter } from '../../../packet/budget.ts';
import { type Bounds, EMPTY, type Expression, group, text, unescaped } from './expression.ts';

const LEFT_CHAIN = new Set(['BinaryExpression', 'CallExpression', 'MemberExpression']);
const RIGHT_CHAIN = new Set(['IfStatement', 'ConditionalExpression', 'AssignmentExpression', 'UnaryExpression']);
const CHUNK = 256;
const STEPS_TO_RECOVER = 2;

export function spanOf({ from, to }: SyntaxNode): Span {
  return { start: from, end: to };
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

/** Lezer does not declare these. One advance moves every parse that is still open, and more slowly after an error. */
type Progress = PartialParse & { stacks?: unknown[]; recovering?: number };

/** A token that never closes is read to the end of the text again and again, all within one advance. */
function metered(source: string, meter: Meter): Input {
  return {
    length: source.length,
    lineChunks: false,
    read: (from, to) => source.slice(from, to),
    chunk: (from) => {
      meter.spend(1);
      return source.slice(from, from + CHUNK);
    },
  };
}

/** Turns one language's syntax tree into expressions. */
export abstract class Lowering {
  private readonly source: string;
  private readonly bounds: Bounds;
  private depth = 0;
  /** The link of a chain that was lowered last. */
  private inner: { node: SyntaxNode; expression: Expression } | undefined;

  constructor(source: string, bounds: Bounds) {
    this.source = source;
    this.bounds = bounds;
  }

  program(parser: Parser): Expression {
    const { meter } = this.bounds;
    const parse: Progress = parser.startParse(metered(this.source, meter));
    for (;;) {
      meter.spend((parse.stacks?.length ?? 1) * (parse.recovering ? STEPS_TO_RECOVER : 1));
      const tree = parse.advance();
      if (tree) return this.lower(tree.topNode);
    }
  }

  /** Undefined for a node whose parts are simply read in turn. */
  protected abstract translate(node: SyntaxNode, children: SyntaxNode[]): Expression | undefined;

  /** A chain, such as `a + b + c`, `a.b().c()` or `else if`, is long and not deep: it is read from its far end in a loop. */
  protected lower(node: SyntaxNode | null | undefined): Expression {
    if (!node) return EMPTY;
    if (node === this.inner?.node) return this.inner.expression;
    if (this.bounds.isTooDeep(this.depth + 1)) return EMPTY;
    const links: [SyntaxNode, SyntaxNode[]][] = [];
    for (let link: SyntaxNode | undefined = node; link; ) {
      const children = childrenOf(link);
      links.push([link, children]);
      link = LEFT_CHAIN.has(link.name) ? children[0] : RIGHT_CHAIN.has(link.name) ? children.at(-1) : undefined;
      if (link && !LEFT_CHAIN.has(link.name) && !RIGHT_CHAIN.has(link.name)) break;
    }
    const outer = this.inner;
    let expression = EMPTY;
    this.depth++;
    for (const [link, children] of links.reverse()) {
      expression = this.translate(link, children) ?? this.group(children);
      this.inner = { node: link, expression };
    }
    this.depth--;
    this.inner = outer;
    return expression;
  }

  protected group(nodes: readonly SyntaxNode[]): Expression {
    return group(nodes.map((node) => this.lower(node)));
  }

  protected slice(from: number, to: number): string {
    return this.source.slice(from, to);
  }

  protected textOf(node: SyntaxNode | null | undefined): string {
    return node ? this.slice(node.from, node.to) : '';
  }

  /** A string with expressions in it, between `from` and `to`. */
  protected template(from: number, to: number, inserts: readonly SyntaxNode[]): Expression {
    const literal = (start: number, end: number): Expression => text(unescaped(this.slice(start, end)));
    const parts = inserts.flatMap((insert, index) => [
      literal(inserts[index - 1]?.to ?? from, insert.from),
      this.lower(childrenOf(insert)[1]),
    ]);
    const last = literal(inserts.at(-1)?.to ?? from, to);
    return parts.length === 0 ? last : { kind: 'join', parts: [...parts, last], separator: '' };
  }
}
