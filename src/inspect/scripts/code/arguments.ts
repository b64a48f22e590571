import type { ArgumentUse, FlowRow } from '../../../rules/flow-rows.ts';
import type { Item, Taint, Value } from '../values.ts';
import { PIPED } from './expression.ts';

/** A call to something that the packet does not define. */
export interface LibraryCall {
  /** Dotted, with `?` for an object of unknown kind. */
  name: string;
  receiver: Value;
  args: readonly Item[];
  /** Those of the receiver, and those that the name itself gives. */
  taints: readonly Taint[];
}

/** A call's arguments, sorted by what its row says that they are for. */
export class Arguments {
  /** Those with no name and no use in the row. */
  readonly plain: Value[] = [];
  /** Those with a name that the row does not know. */
  readonly unlisted: Value[] = [];
  private readonly uses = new Map<ArgumentUse, Value[]>();

  constructor({ arguments: table = {} }: FlowRow, { receiver, args }: LibraryCall) {
    const useOf = (key: string | undefined): ArgumentUse | undefined =>
      key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
    const place = (value: Value, use: ArgumentUse | undefined, otherwise: Value[]): void => {
      if (use && !this.uses.has(use)) this.uses.set(use, []);
      ((use && this.uses.get(use)) ?? otherwise).push(value);
    };
    place(receiver, useOf('self'), []);
    const positional = args.filter(({ label }) => label === undefined);
    const options: Item[] = [];
    for (const [index, { value }] of positional.entries()) {
      const use = useOf(String(index)) ?? (index === positional.length - 1 ? useOf('last') : undefined);
      const isOptions = value.items?.some(({ label }) =>
        use ? use === 'data' && useOf(label) === 'login' : useOf(label),
      );
      if (!isOptions) place(value, use, this.plain);
      else for (const item of value.items ?? []) options.push(item);
    }
    for (const { label, value } of [...args.filter(({ label }) => label !== undefined), ...options])
      place(value, useOf(label) ?? (label === PIPED ? 'data' : undefined), this.unlisted);
  }

  all(use: ArgumentUse): readonly Value[] {
    return this.uses.get(use) ?? [];
  }

  /** The argument for a use, or else the first that has none, which is then taken. */
  take(use: ArgumentUse): Value | undefined {
    return this.all(use)[0] ?? this.plain.shift();
  }
}
