import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import type { Budget } from '../budget.ts';
import {
  childrenOf,
  commaSeparated,
  EMPTY,
  type Entry,
  type Expression,
  field,
  Lowering,
  method,
  text,
} from './syntax.ts';

export function parsePython(source: string, budget: Budget): Expression {
  return new Python(source).program(parser, budget);
}

class Python extends Lowering {
  private readonly globals = new Set<string>();

  protected translate(node: SyntaxNode, children: SyntaxNode[]): Expression {
    const [first, second, third] = children;
    const span = { start: node.from, end: node.to };
    switch (node.name) {
      case 'VariableName':
        return { kind: 'name', name: this.textOf(node) };
      case 'Number':
        return text(this.textOf(node));
      case 'String':
      case 'FormatString':
        return this.string(node, children);
      case 'ContinuedString':
        return { kind: 'join', parts: children.map((child) => this.lower(child)), separator: '' };
      case 'MemberExpression':
        if (third) return { kind: 'member', object: this.lower(first), key: text(this.textOf(third)) };
        if (this.textOf(second) === '[::-1]') return method(this.lower(first), 'reverse', [], span);
        return { kind: 'member', object: this.lower(first), key: this.group(childrenOf(second)) };
      case 'CallExpression':
        return { kind: 'call', callee: this.lower(first), args: this.entries(childrenOf(second), 'AssignOp'), span };
      case 'BinaryExpression': {
        const operator = this.textOf(second);
        const parts = [this.lower(first), this.lower(children.at(-1))];
        if (operator === '+' || operator === '/') return { kind: 'join', parts, separator: operator.replace('+', '') };
        if (operator === '%') return method(parts[0] ?? EMPTY, 'format', parts.slice(1), span);
        return operator === 'or' ? { kind: 'either', options: parts } : { kind: 'group', parts };
      }
      case 'ConditionalExpression':
        return { kind: 'either', options: [this.lower(children.at(-1)), this.lower(first)] };
      case 'ArrayExpression':
      case 'TupleExpression':
      case 'SetExpression':
      case 'DictionaryExpression':
        return { kind: 'list', entries: this.entries(children.slice(1, -1), ':') };
      case 'AssignStatement':
      case 'NamedExpression':
        return this.assignment(children, node.parent?.parent?.name === 'ClassDefinition');
      case 'UpdateStatement': {
        const target = this.lower(first);
        return this.assign(target, { kind: 'join', parts: [target, this.group(children.slice(2))], separator: '' });
      }
      case 'ImportStatement':
        return this.imports(children);
      case 'ScopeStatement':
        for (const name of children) this.globals.add(this.textOf(name));
        return EMPTY;
      case 'FunctionDefinition':
        return this.definition(node, children);
      case 'LambdaExpression':
        return this.routine(node, { kind: 'return', value: this.lower(children.at(-1)) });
      case 'ReturnStatement':
      case 'YieldStatement':
        return { kind: 'return', value: this.group(children) };
      case 'WithStatement':
        return this.withStatement(children);
      case 'TypeDef':
        return EMPTY;
      default:
        return this.loopOrGroup(children);
    }
  }

  private string(node: SyntaxNode, children: readonly SyntaxNode[]): Expression {
    const [opening = '', prefix = '', quote = ''] =
      /^(\w*)('''|"""|['"])/.exec(this.slice(node.from, node.from + 6)) ?? [];
    const holes = children.filter(({ name }) => name === 'FormatReplacement');
    return this.template(node.from + opening.length, node.to - quote.length, holes, /r/i.test(prefix));
  }

  private entries(nodes: readonly SyntaxNode[], separator: string): Entry[] {
    if (nodes.some(({ name }) => name === 'for')) return [{ value: this.loopOrGroup(nodes) }];
    return commaSeparated(nodes).map((run) =>
      run[1]?.name === separator && (separator !== ':' || run[0]?.name === 'String')
        ? { label: this.textOf(run[0]).replace(/["']/g, ''), value: this.group(run.slice(2)) }
        : { value: this.group(run) },
    );
  }

  /** A `for` statement, a comprehension, or anything else whose parts are simply read in turn. */
  private loopOrGroup(nodes: readonly SyntaxNode[]): Expression {
    const start = nodes.findIndex(({ name }) => name === 'for');
    const middle = nodes.findIndex(({ name }, index) => name === 'in' && index > start);
    if (start < 0 || middle < 0) return this.group(nodes);
    const rest = nodes.slice(middle + 2);
    const result = this.group(nodes.slice(0, start));
    // A comprehension's conditions choose among its values and add nothing to them.
    const effects = this.assign(EMPTY, this.group(rest));
    const body: Expression = { kind: 'group', parts: [effects, result] };
    return {
      kind: 'each',
      target: this.targets(nodes.slice(start + 1, middle)),
      of: this.lower(nodes[middle + 1]),
      body,
    };
  }

  private targets(nodes: readonly SyntaxNode[]): Expression {
    const entries = commaSeparated(nodes).map((run) => ({ value: this.group(run) }));
    return entries.length > 1 ? { kind: 'list', entries } : (entries[0]?.value ?? EMPTY);
  }

  private assignment(nodes: readonly SyntaxNode[], isField: boolean): Expression {
    const signs = nodes.flatMap(({ name }, index) => (name === 'AssignOp' ? index : []));
    const value = this.targets(nodes.slice((signs.at(-1) ?? nodes.length) + 1));
    return this.assign(isField ? field(this.textOf(nodes[0])) : this.targets(nodes.slice(0, signs[0])), value);
  }

  private assign(target: Expression, value: Expression): Expression {
    return { kind: 'assign', target, value, declares: !(target.kind === 'name' && this.globals.has(target.name)) };
  }

  private imports(nodes: readonly SyntaxNode[]): Expression {
    const keyword = nodes.findIndex(({ name }) => name === 'import');
    const dotted = (run: readonly SyntaxNode[]): string => run.map((part) => this.textOf(part)).join('');
    const from = keyword > 0 ? `${dotted(nodes.slice(1, keyword))}.` : '';
    const parts = commaSeparated(nodes.slice(keyword + 1)).flatMap((run) => {
      const isRenamed = run.at(-2)?.name === 'as';
      if (!isRenamed && run.length > 1) return [];
      const name = from + dotted(isRenamed ? run.slice(0, -2) : run);
      return this.assign(this.lower(run.at(-1)), { kind: 'module', name });
    });
    return { kind: 'group', parts };
  }

  private definition(node: SyntaxNode, children: readonly SyntaxNode[]): Expression {
    const name = this.textOf(node.getChild('VariableName'));
    const routine = this.routine(node, this.lower(children.at(-1)));
    const owner = (node.parent?.name === 'DecoratedStatement' ? node.parent : node).parent?.parent;
    if (owner?.name !== 'ClassDefinition') return this.assign({ kind: 'name', name }, routine);
    if (name === '__init__') return this.assign(this.lower(owner.getChild('VariableName')), routine);
    return this.assign(field(name), routine);
  }

  private routine(node: SyntaxNode, body: Expression): Expression {
    const parameters = commaSeparated(childrenOf(node.getChild('ParamList')))
      .filter(([first]) => !/^(?:self|cls)$/.test(this.textOf(first)))
      .map((run) => ({
        target: this.lower(run.find(({ name }) => name === 'VariableName')),
        isRest: this.textOf(run[0]).startsWith('*'),
        fallback: run.at(-2)?.name === 'AssignOp' ? this.lower(run.at(-1)) : undefined,
      }));
    return { kind: 'function', parameters, body };
  }

  private withStatement(nodes: readonly SyntaxNode[]): Expression {
    const parts = nodes.flatMap((node, index) => {
      if (nodes[index + 1]?.name === 'as') return this.assign(this.lower(nodes[index + 2]), this.lower(node));
      return nodes[index - 1]?.name === 'as' ? [] : this.lower(node);
    });
    return { kind: 'group', parts };
  }
}
