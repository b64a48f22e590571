import type { ArgumentUse, FlowRow } from '../../../rules/flow-rows.ts';
import { constant, type Value } from '../values.ts';

/** A command's words after its name, sorted by what its row says that they are for. */
export class Options {
  /** The words that are neither an option nor an option's value. */
  readonly operands: Value[] = [];
  /** The options that take no value. */
  readonly flags: string[] = [];
  /** The operands for which the row names no use. */
  readonly plain: Value[] = [];
  private readonly table: Readonly<Record<string, ArgumentUse>>;
  private readonly uses = new Map<ArgumentUse, Value[]>();

  constructor(row: FlowRow | undefined, args: readonly Value[]) {
    this.table = row?.arguments ?? {};
    for (let index = 0; index < args.length; index++) {
      const word = args[index] as Value;
      const option = /^-./.test(word.text) ? this.optionIn(word) : undefined;
      if (!option) this.operands.push(word);
      else if (option.use) this.add(option.use, option.attached ?? args[++index] ?? constant(''));
      else this.flags.push(word.text);
    }
    for (const [index, word] of this.operands.entries()) {
      const isLast = index === this.operands.length - 1;
      const use = this.useOf(String(index)) ?? (isLast ? this.useOf('last') : undefined) ?? this.useOf('each');
      if (use) this.add(use, word);
      else this.plain.push(word);
    }
  }

  all(use: ArgumentUse): readonly Value[] {
    return this.uses.get(use) ?? [];
  }

  private add(use: ArgumentUse, value: Value): void {
    const values = this.uses.get(use);
    if (values) values.push(value);
    else this.uses.set(use, [value]);
  }

  private useOf(key: string): ArgumentUse | undefined {
    return Object.hasOwn(this.table, key) ? this.table[key] : undefined;
  }

  /** The option that takes a value in a word such as `-sSLo`, `-qO-` or `--data=x`, and the value that is joined to it. */
  private optionIn(word: Value): { use?: ArgumentUse; attached?: Value } {
    const [, name = '', joined] = /^(-[\w.-]*)(?:=(.*))?/s.exec(word.text) ?? [];
    if (name.startsWith('--') || (name.length > 2 && this.useOf(name)))
      return { use: this.useOf(name), attached: joined === undefined ? undefined : { ...word, text: joined } };
    const index = Array.from(name.slice(1)).findIndex((letter) => this.useOf(`-${letter}`));
    if (index < 0) return {};
    const text = word.text.slice(index + 2);
    return { use: this.useOf(`-${name[index + 1]}`), attached: text === '' ? undefined : { ...word, text } };
  }
}
