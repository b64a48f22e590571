import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/javascript';
import {
  assign,
  type Bounds,
  discarded,
  EMPTY,
  type Entry,
  type Expression,
  field,
  group,
  joined,
  SELF,
  text,
  variable,
} from './expression.ts';
import { childrenOf, commaSeparated, Lowering, spanOf } from './syntax.ts';

const MAIN_TEST = /^\(.{0,80}(?:require\.main|import\.meta\.(?:main|url))/;
const EMPTY_HANDLER = /^\(\s*(?:\(\w*\)|\w+)\s*=>\s*(?:\{\s*\}|null|undefined)\s*\)$/;
const typescript = parser.configure({ dialect: 'ts' });
const withMarkup = parser.configure({ dialect: 'ts jsx' });

/** TypeScript's grammar also reads JavaScript. */
export function parseJavaScript(source: string, bounds: Bounds): Expression {
  return new JavaScript(source, bounds).program(/<\/\w+>\s*[)<;]/.test(source) ? withMarkup : typescript);
}

class JavaScript extends Lowering {
  protected translate(node: SyntaxNode, children: SyntaxNode[]): Expression | undefined {
    const [first, second, third] = children;
    const span = spanOf(node);
    switch (node.name) {
      case 'VariableName':
      case 'VariableDefinition':
        return variable(this.textOf(node));
      case 'this':
      case 'super':
        return variable(SELF);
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
        return { kind: 'member', object: this.lower(first), key: this.group(children.slice(2)), span };
      case 'CallExpression':
      case 'NewExpression': {
        const args = this.entries(childrenOf(node.getChild('ArgList')));
        const callee = this.lower(node.name === 'NewExpression' ? second : first);
        const isCatch = callee.kind === 'member' && callee.key.kind === 'text' && callee.key.text === 'catch';
        if (isCatch && EMPTY_HANDLER.test(this.textOf(children.at(-1))))
          return { kind: 'unheard', body: callee.object };
        return { kind: 'call', callee, args, span };
      }
      case 'TaggedTemplateExpression':
        return { kind: 'call', callee: this.lower(first), args: [{ value: this.lower(second) }], span };
      case 'DynamicImport':
        return { kind: 'call', callee: variable('require'), args: [{ value: this.lower(third) }], span };
      case 'BinaryExpression': {
        const operator = this.textOf(second);
        if (operator === '+') return joined(this.lower(first), this.lower(third), '');
        const parts = [this.lower(first), this.lower(third)];
        if (/^(?:[=!<>]=+|[<>]|in|instanceof)$/.test(operator)) return assign(EMPTY, group(parts), false);
        if (operator === '&&')
          return { kind: 'either', options: [assign(EMPTY, parts[0] ?? EMPTY, false), ...parts.slice(1)] };
        return /^(?:\|\||\?\?|as|satisfies)$/.test(operator)
          ? { kind: 'either', options: parts }
          : { kind: 'group', parts };
      }
      case 'ConditionalExpression': {
        const condition = assign(EMPTY, this.lower(first), false);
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
        if (exported) return assign(variable(exported), value, false);
        const isAppended = this.textOf(second) === '+=';
        return assign(target, isAppended ? { kind: 'join', parts: [target, value], separator: '' } : value, false);
      }
      case 'ImportDeclaration':
        return this.imports(node, children);
      case 'ExportDeclaration':
        return this.exported(node, children);
      case 'ClassDeclaration':
      case 'ClassExpression': {
        const base = this.lower(node.getChild('extends')?.nextSibling);
        const value: Expression = { kind: 'class', base, body: this.lower(node.getChild('ClassBody')) };
        return node.name === 'ClassExpression'
          ? value
          : assign(this.lower(node.getChild('VariableDefinition')), value, true);
      }
      case 'TryStatement':
        return this.attempt(children);
      case 'IfStatement':
        return MAIN_TEST.test(this.textOf(second)) ? { kind: 'main', body: this.group(children) } : undefined;
      case 'FunctionDeclaration':
        return assign(this.lower(node.getChild('VariableDefinition')), this.routine(node), true);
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
      case 'ExpressionStatement':
        return discarded(this.group(children));
      case 'TypeAnnotation':
      case 'InterfaceDeclaration':
      case 'TypeAliasDeclaration':
        return EMPTY;
      default:
        return undefined;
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
    return [{ label, value: next?.name === ':' ? this.lower(value) : variable(label) }];
  }

  private declaration(run: readonly SyntaxNode[]): Expression {
    const sign = run.findIndex(({ name }) => name === 'Equals');
    return assign(this.lower(run[0]), sign < 0 ? text('') : this.lower(run[sign + 1]), true);
  }

  /** Also `export … from`, which gives a module the names of another. */
  private imports(node: SyntaxNode, children: readonly SyntaxNode[]): Expression {
    const module = this.textOf(node.getChild('String')).slice(1, -1);
    const taken = (member?: string): Expression => ({ kind: 'import', module, member, span: spanOf(node) });
    const named = commaSeparated(childrenOf(node.getChild('ImportGroup') ?? node.getChild('ExportGroup'))).map(
      (run) => {
        const member = this.textOf(run[0]);
        const name = this.textOf(run.at(-1));
        return assign(variable(name === 'default' ? 'exports' : name), module ? taken(member) : variable(member), true);
      },
    );
    const whole = children
      .filter(({ name }) => name === 'VariableDefinition' || name === 'VariableName')
      .map((child) => assign(this.lower(child), taken(), true));
    return group(whole.length + named.length === 0 && node.getChild('Star') ? [taken('*')] : [...whole, ...named]);
  }

  private exported(node: SyntaxNode, children: readonly SyntaxNode[]): Expression | undefined {
    if (node.getChild('from') ?? node.getChild('ExportGroup')) return this.imports(node, children);
    if (children[1]?.name !== 'default') return undefined;
    const value = this.lower(children[2]);
    const name = variable('exports');
    return value.kind === 'assign' ? group([value, assign(name, value.target, true)]) : assign(name, value, true);
  }

  private attempt([, body, handler, ...rest]: readonly SyntaxNode[]): Expression | undefined {
    const statements = childrenOf(handler?.getChild('Block')).slice(1, -1);
    if (handler?.name !== 'CatchClause' || statements.length > 0) return undefined;
    return group([{ kind: 'unheard', body: this.lower(body) }, this.group(rest)]);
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
    return assign(field(this.textOf(key)), value, true);
  }

  private loop(node: SyntaxNode, children: readonly SyntaxNode[]): Expression {
    const head = childrenOf(node.getChild('ForOfSpec') ?? node.getChild('ForInSpec'));
    const middle = head.findIndex(({ name }) => name === 'of' || name === 'in');
    if (middle < 0) return this.group(children);
    const [target, of] = [this.lower(head[middle - 1]), this.lower(head[middle + 1])];
    return { kind: 'each', target, of, body: this.lower(children.at(-1)) };
  }
}
