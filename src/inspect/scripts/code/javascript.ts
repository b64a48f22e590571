import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';
import type { Budget } from '../budget.ts';
import { childrenOf, commaSeparated, EMPTY, type Entry, type Expression, field, Lowering, text } from './syntax.ts';

const typescript = parser.configure({ dialect: 'ts' });
const withMarkup = parser.configure({ dialect: 'ts jsx' });

/** TypeScript's grammar also reads JavaScript. */
export function parseJavaScript(source: string, budget: Budget): Expression {
  return new JavaScript(source).program(/<\/\w+>\s*[)<;]/.test(source) ? withMarkup : typescript, budget);
}

class JavaScript extends Lowering {
  protected translate(node: SyntaxNode, children: SyntaxNode[]): Expression {
    const [first, second, third] = children;
    const span = { start: node.from, end: node.to };
    switch (node.name) {
      case 'VariableName':
      case 'VariableDefinition':
        return { kind: 'name', name: this.textOf(node) };
      case 'this':
        return { kind: 'name', name: 'self' };
      case 'Number':
      case 'PropertyName':
      case 'PrivatePropertyName':
      case 'PropertyDefinition':
      case 'PrivatePropertyDefinition':
        return text(this.textOf(node));
      case 'String':
      case 'TemplateString':
        return this.template(node.from + 1, node.to - 1, node.getChildren('Interpolation'));
      case 'MemberExpression':
        return { kind: 'member', object: this.lower(first), key: this.group(children.slice(2)) };
      case 'CallExpression':
      case 'NewExpression': {
        const args = this.entries(childrenOf(node.getChild('ArgList')));
        return { kind: 'call', callee: this.lower(node.name === 'NewExpression' ? second : first), args, span };
      }
      case 'TaggedTemplateExpression':
        return { kind: 'call', callee: this.lower(first), args: [{ value: this.lower(second) }], span };
      case 'DynamicImport':
        return { kind: 'call', callee: { kind: 'name', name: 'require' }, args: [{ value: this.lower(third) }], span };
      case 'BinaryExpression': {
        const operator = this.textOf(second);
        const parts = [this.lower(first), this.lower(third)];
        if (operator === '+') return { kind: 'join', parts, separator: '' };
        return /^(?:\|\||\?\?|as|satisfies)$/.test(operator)
          ? { kind: 'either', options: parts }
          : { kind: 'group', parts };
      }
      case 'ConditionalExpression': {
        const condition = this.assign(EMPTY, this.lower(first), false);
        return { kind: 'either', options: [condition, this.lower(children.at(-1)), this.lower(third)] };
      }
      case 'ArrayExpression':
      case 'ArrayPattern':
        return { kind: 'list', entries: this.entries(children.slice(1, -1)) };
      case 'ObjectExpression':
      case 'ObjectPattern':
        return { kind: 'list', entries: children.flatMap((child) => this.property(child)) };
      case 'VariableDeclaration':
        return { kind: 'group', parts: commaSeparated(children.slice(1)).map((run) => this.declaration(run)) };
      case 'AssignmentExpression': {
        const [target, value] = [this.lower(first), this.lower(third)];
        const exported = /^(?:module\.)?(exports(?:\.\w+)?)$/.exec(this.textOf(first))?.[1];
        if (exported) return this.assign({ kind: 'name', name: exported }, value, false);
        const isAppended = this.textOf(second) === '+=';
        return this.assign(target, isAppended ? { kind: 'join', parts: [target, value], separator: '' } : value, false);
      }
      case 'ImportDeclaration':
        return this.imports(node, children);
      case 'FunctionDeclaration':
        return this.assign(this.lower(node.getChild('VariableDefinition')), this.routine(node), true);
      case 'FunctionExpression':
      case 'ArrowFunction':
        return this.routine(node);
      case 'MethodDeclaration':
      case 'PropertyDeclaration':
        return this.classMember(node, children);
      case 'ReturnStatement':
        return { kind: 'return', value: this.group(children) };
      case 'ForStatement':
        return this.loop(node, children);
      case 'TypeAnnotation':
      case 'InterfaceDeclaration':
      case 'TypeAliasDeclaration':
        return EMPTY;
      default:
        return this.group(children);
    }
  }

  private entries(nodes: readonly SyntaxNode[]): Entry[] {
    return commaSeparated(nodes).map((run) => ({ value: this.group(run) }));
  }

  private property(node: SyntaxNode): Entry[] {
    const parts = childrenOf(node);
    const [key, next, value] = parts;
    if (!key) return [];
    if (key.name === 'Spread' || key.name === '[') return [{ value: this.group(parts) }];
    const label = this.textOf(key).replace(/["']/g, '');
    if (node.getChild('ParamList')) return [{ label, value: this.routine(node) }];
    return [{ label, value: next?.name === ':' ? this.lower(value) : { kind: 'name', name: label } }];
  }

  private declaration(run: readonly SyntaxNode[]): Expression {
    const sign = run.findIndex(({ name }) => name === 'Equals');
    return this.assign(this.lower(run[0]), sign < 0 ? text('') : this.lower(run[sign + 1]), true);
  }

  private assign(target: Expression, value: Expression, declares: boolean): Expression {
    return { kind: 'assign', target, value, declares };
  }

  private imports(node: SyntaxNode, children: readonly SyntaxNode[]): Expression {
    const name = this.textOf(node.getChild('String')).slice(1, -1);
    const named = commaSeparated(childrenOf(node.getChild('ImportGroup'))).map((run) =>
      this.assign(this.lower(run.at(-1)), { kind: 'module', name: `${name}.${this.textOf(run[0])}` }, true),
    );
    const whole = children
      .filter((child) => child.name === 'VariableDefinition')
      .map((child) => this.assign(this.lower(child), { kind: 'module', name }, true));
    return { kind: 'group', parts: [...whole, ...named] };
  }

  private routine(node: SyntaxNode): Expression {
    const parameters = commaSeparated(childrenOf(node.getChild('ParamList'))).map((run) => ({
      target: this.lower(run.find(({ name }) => /Definition$|Pattern$/.test(name))),
      isRest: run[0]?.name === 'Spread',
      fallback: run.at(-2)?.name === 'Equals' ? this.lower(run.at(-1)) : undefined,
    }));
    const value = this.lower(node.lastChild);
    return { kind: 'function', parameters, body: node.lastChild?.name === 'Block' ? value : { kind: 'return', value } };
  }

  private classMember(node: SyntaxNode, children: readonly SyntaxNode[]): Expression {
    const key = children.find(({ name }) => name.endsWith('PropertyDefinition'));
    const value =
      node.name === 'MethodDeclaration' ? this.routine(node) : this.lower(node.getChild('Equals')?.nextSibling);
    if (this.textOf(key) === 'constructor')
      return this.assign(this.lower(node.parent?.parent?.getChild('VariableDefinition')), value, true);
    return this.assign(field(this.textOf(key)), value, true);
  }

  private loop(node: SyntaxNode, children: readonly SyntaxNode[]): Expression {
    const head = childrenOf(node.getChild('ForOfSpec') ?? node.getChild('ForInSpec'));
    const middle = head.findIndex(({ name }) => name === 'of' || name === 'in');
    if (middle < 0) return this.group(children);
    const [target, of] = [this.lower(head[middle - 1]), this.lower(head[middle + 1])];
    return { kind: 'each', target, of, body: this.lower(children.at(-1)) };
  }
}
