import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';
import {
  assign,
  type Bounds,
  CONSTRUCTOR,
  discarded,
  EMPTY,
  type Entry,
  type Expression,
  field,
  group,
  method,
  SELF,
  text,
  variable,
} from './expression.ts';
import { childrenOf, commaSeparated, Lowering, spanOf } from './syntax.ts';

const DOES_NOTHING = /^(?:pass|continue|\.\.\.|return(?: None)?)$/;

export function parsePython(source: string, bounds: Bounds): Expression {
  return new Python(dedented(source), bounds).program(parser);
}

/** Moves a fence's own indentation to the ends of its lines, which keeps each line at its offset. */
function dedented(source: string): string {
  const indent = /^[ \t]{1,40}(?=\S)/.exec(source)?.[0];
  return indent ? source.replace(new RegExp(`^${indent}(.*)`, 'gm'), `$1${indent}`) : source;
}

class Python extends Lowering {
  private readonly globals = new Set<string>();

  protected translate(node: SyntaxNode, children: SyntaxNode[]): Expression {
    const [first, second, third] = children;
    const span = spanOf(node);
    switch (node.name) {
      case 'VariableName':
        return variable(this.textOf(node) === 'cls' ? SELF : this.textOf(node));
      case 'Number':
        return text(this.textOf(node));
      case 'String':
      case 'FormatString':
        return this.string(node, children);
      case 'ContinuedString':
        return { kind: 'join', parts: children.map((child) => this.lower(child)), separator: '' };
      case 'MemberExpression':
        if (third) return { kind: 'member', object: this.lower(first), key: text(this.textOf(third)), span };
        if (this.textOf(second) === '[::-1]') return method(this.lower(first), 'reverse', [], span);
        if (second?.getChild('Slice')) return method(this.lower(first), '__getitem__', [], span);
        return { kind: 'member', object: this.lower(first), key: this.group(childrenOf(second)), span };
      case 'CallExpression':
        return { kind: 'call', callee: this.lower(first), args: this.entries(childrenOf(second), 'AssignOp'), span };
      case 'BinaryExpression': {
        const operator = this.textOf(second);
        const [left, right] = [this.lower(first), this.lower(children.at(-1))];
        if (operator === '+' || operator === '/') return this.joined(left, right, operator.replace('+', ''));
        if (operator === '^')
          return method(variable('operator'), 'xor', [{ kind: 'group', parts: [left, right] }], span);
        if (operator === '%') return method(left, 'format', [right], span);
        if (/^(?:[=!<>]=|[<>]|in|not|is)$/.test(operator)) return this.assign(EMPTY, group([left, right]));
        return operator === 'or' ? { kind: 'either', options: [left, right] } : group([left, right]);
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
        return this.imports(node, children);
      case 'ScopeStatement':
        for (const name of children) this.globals.add(this.textOf(name));
        return EMPTY;
      case 'FunctionDefinition':
        return this.definition(node, children);
      case 'ClassDefinition': {
        const base = this.lower(childrenOf(node.getChild('ArgList'))[1]);
        return this.assign(this.lower(second), { kind: 'class', base, body: this.lower(children.at(-1)) });
      }
      case 'TryStatement':
        return this.attempt(children);
      case 'IfStatement':
        return this.textOf(second).startsWith('__name__')
          ? { kind: 'main', body: this.group(children) }
          : this.group(children);
      case 'LambdaExpression':
        return this.routine(node, { kind: 'return', value: this.lower(children.at(-1)) });
      case 'ReturnStatement':
      case 'YieldStatement':
        return { kind: 'return', value: this.targets(children.slice(1)) };
      case 'WithStatement':
        return this.withStatement(children);
      case 'ExpressionStatement':
        return discarded(this.group(children));
      case 'TypeDef':
        return EMPTY;
      default:
        return this.loopOrGroup(children);
    }
  }

  private string(node: SyntaxNode, children: readonly SyntaxNode[]): Expression {
    const [opening = '', prefix = '', quote = ''] =
      /^(\w*)('''|"""|['"])/.exec(this.slice(node.from, node.from + 6)) ?? [];
    const inserts = children.filter(({ name }) => name === 'FormatReplacement');
    return this.template(node.from + opening.length, node.to - quote.length, inserts, /r/i.test(prefix));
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
    return assign(target, value, !(target.kind === 'name' && this.globals.has(target.name)));
  }

  private imports(node: SyntaxNode, children: readonly SyntaxNode[]): Expression {
    const span = spanOf(node);
    const keyword = children.findIndex(({ name }) => name === 'import');
    const dotted = (run: readonly SyntaxNode[]): string => run.map((part) => this.textOf(part)).join('');
    const from = dotted(children.slice(1, Math.max(1, keyword)));
    const parts = commaSeparated(children.slice(keyword + 1)).map((run) => {
      const isRenamed = run.at(-2)?.name === 'as';
      const name = dotted(isRenamed ? run.slice(0, -2) : run);
      // After `import a.b`, the name `a.b` leads to the module.
      if (!isRenamed && run.length > 1) return EMPTY;
      const taken: Expression = { kind: 'import', module: from || name, member: from ? name : undefined, span };
      return name === '*' ? taken : this.assign(this.lower(run.at(-1)), taken);
    });
    return group(parts);
  }

  private attempt(children: readonly SyntaxNode[]): Expression {
    const [, body, ...rest] = children;
    const handlers = rest.filter(
      ({ name }, index) => name === 'Body' && !/^(?:finally|else)$/.test(rest[index - 1]?.name ?? ''),
    );
    const isUnheard = handlers.some((handler) =>
      childrenOf(handler)
        .slice(1)
        .every((part) => DOES_NOTHING.test(this.textOf(part))),
    );
    return isUnheard ? group([{ kind: 'unheard', body: this.lower(body) }, this.group(rest)]) : this.group(children);
  }

  private definition(node: SyntaxNode, children: readonly SyntaxNode[]): Expression {
    const name = this.textOf(node.getChild('VariableName'));
    const routine = this.routine(node, this.lower(children.at(-1)));
    const owner = (node.parent?.name === 'DecoratedStatement' ? node.parent : node).parent?.parent;
    if (owner?.name !== 'ClassDefinition') return this.assign(variable(name), routine);
    return this.assign(field(name === '__init__' ? CONSTRUCTOR : name), routine);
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
    const isUnheard = /^(?:contextlib\.)?suppress\(/.test(this.textOf(nodes[1]));
    return isUnheard ? { kind: 'unheard', body: group(parts) } : group(parts);
  }
}
