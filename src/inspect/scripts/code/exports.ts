import type { Flow } from '../flow.ts';
import { moduleName } from '../imports.ts';
import type { Value } from '../values.ts';
import { named } from './library.ts';

/** What the packet's own modules define, for the code that imports them. */
export class Exports {
  private readonly modules = new Map<string, Map<string, Value>>();

  add(path: string, variables: ReadonlyMap<string, Value>): void {
    const name = moduleName(path);
    this.modules.set(name, new Map([...(this.modules.get(name) ?? []), ...variables]));
  }

  /** The definition behind a name such as `lib.report.send` or `./report.js.send`, or else the value itself. */
  resolve(flow: Flow, value: Value): Value {
    if (this.modules.size === 0 || value.name === undefined) return value;
    const dot = value.name.lastIndexOf('.');
    const member = value.name.slice(dot + 1);
    const variables = this.modules.get(moduleName(value.name.slice(0, dot)).replace(/.*\./, ''));
    const listed = variables?.get('exports')?.items?.find(({ label }) => label === member)?.value;
    const defined = variables?.get(`exports.${member}`) ?? listed ?? variables?.get(member);
    // A class without a constructor is known only by its methods.
    return defined ?? (variables && /^[A-Z]\w*$/.test(member) ? named(flow, member) : value);
  }

  /** What is called when a module itself is: the function that it exports, or the last that it defines. */
  defaultOf({ name = '' }: Value): Value['invoke'] {
    const variables = name.startsWith('.') ? this.modules.get(moduleName(name)) : undefined;
    return variables && (variables.get('exports') ?? [...variables.values()].findLast(({ invoke }) => invoke))?.invoke;
  }
}
