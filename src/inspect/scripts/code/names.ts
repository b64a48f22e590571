import { type FlowLanguage, type FlowRow, SENSITIVE } from '../../../rules/flow-rows.ts';
import type { Flow } from '../flow.ts';
import { GLOBAL_OBJECTS, type Rows } from '../rows.ts';
import {
  asLogin,
  constant,
  type DataKind,
  isKnown,
  NO_TAINTS,
  NOTHING,
  resized,
  type Taint,
  tainted,
  union,
  type Value,
  without,
} from '../values.ts';

const LONGEST_NAME = 100;
const GLOBAL_PREFIX = new RegExp(`^node:|^(?:${GLOBAL_OBJECTS.join('|')})\\.`);
const TAINTING = new Set<string>([...SENSITIVE, 'input']);
const DISGUISABLE = new Set<string>(['evaluate', 'command', 'environment', 'send']);

/** What the code reaches by name and does not define: a library's modules, objects and members. */
export class Names {
  readonly flow: Flow;
  readonly language: FlowLanguage;
  readonly rows: Rows;
  /** Libraries of which every name was imported. */
  private readonly opened = new Set<string>();

  /** A name that is never set is still the same value each time. */
  private readonly globals = new Map<string, Value>();

  constructor(flow: Flow, language: FlowLanguage) {
    this.flow = flow;
    this.language = language;
    this.rows = flow.rows(language);
  }

  takeAllOf(module: string): void {
    if (this.rows.knows(module.split('.', 1)[0] as string)) this.opened.add(module);
  }

  unbound(name: string): Value {
    const module = this.opened.size > 0 && [...this.opened].find((one) => this.rows.ofCall(`${one}.${name}`));
    const value = this.globals.get(name) ?? this.named(module ? `${module}.${name}` : name);
    if (value.taints.length === 0) this.globals.set(name, value);
    return value;
  }

  named(written: string, inherited = NO_TAINTS): Value {
    const { flow } = this;
    const name = written.replace(GLOBAL_PREFIX, '').replace(/[./]promises\b|\.default\b/, '');
    const row = this.rows.ofCall(name);
    if (row?.role === 'constant') return constant(row.label ?? name);
    const value = flow.unknown(union(inherited, this.given(row, name)));
    value.name = name.length > LONGEST_NAME ? `?${name.slice(name.lastIndexOf('.'))}` : name;
    return value;
  }

  /** The taints of what a source gives. */
  given(row: FlowRow | undefined, name: string): readonly Taint[] {
    return row && TAINTING.has(row.role)
      ? this.flow.taint(row.role as DataKind, row.label ?? `the result of ${name}`)
      : NO_TAINTS;
  }

  isEnvironment({ name }: Value): boolean {
    return name !== undefined && this.rows.ofCall(name)?.role === 'environment';
  }

  /** A method still has all of its object. A field is one value out of it. */
  memberOf(object: Value, key: Value, isCalled: boolean): Value {
    const { flow } = this;
    if (!isCalled && this.isEnvironment(object)) return this.variable(key);
    // A loop over all the names has the environment in its key.
    if (!isKnown(key)) return flow.unknown(union(without(object.taints, 'environment'), key.taints));
    flow.step((object.items?.length ?? 0) / 64);
    const item = object.items?.findLast(({ label }, index) => (label ?? String(index)) === key.text)?.value;
    // What was added to an inner list after it was written is only in the outer one's taints.
    if (item) return item.text === '' || item.items?.length === 0 ? tainted(item, object.taints) : item;
    const name = `${object.name ?? '?'}.${key.text}`;
    const role = this.rows.ofCall(name)?.role;
    const isWhole = isCalled || role === 'keeps-whole' || role === 'keeps-text';
    const member = this.named(
      name,
      isWhole
        ? object.taints
        : role === 'keeps-no-key' || role === 'keeps-nothing'
          ? NO_TAINTS
          : this.field(object, key.text),
    );
    if (key.isAssembled) this.noteDisguise(member);
    if (role === 'keeps-text' && !isCalled) member.text = object.text;
    if (isCalled || role === 'keeps-whole') member.connection = object.connection;
    return member;
  }

  /** The object after `object[key] = value`. */
  withMember(object: Value, key: Value, value: Value): Value {
    if (this.isEnvironment(object)) return object;
    // Values that are stored under their own names, as when a settings file is parsed, make up the file again.
    const taints = key.taints.length > 0 ? resized(value.taints, 'picked', 'part') : value.taints;
    const isLogin = taints.length > 0 && this.flow.is('script-key-field', key.text);
    this.flow.step((object.items?.length ?? 0) / 64);
    const items = object.items && isKnown(key) ? [...object.items, { label: key.text, value }] : object.items;
    return { ...tainted(object, isLogin ? asLogin(taints) : taints), items };
  }

  variable(key: Value = NOTHING): Value {
    return isKnown(key) ? this.flow.variable(key.text) : this.flow.unknown(key.taints);
  }

  noteDisguise({ name = '' }: Value): void {
    const isTelling =
      DISGUISABLE.has(this.rows.ofCall(name)?.role ?? '') || (!name.includes('.') && this.rows.knows(name));
    if (isTelling) this.flow.record('script.flow.assembled-name', name);
  }

  /** A position picks one value out of a line of settings, and says nothing of which variable of the environment it is. */
  private field({ taints }: Value, key: string): readonly Taint[] {
    if (taints.length === 0) return taints;
    const picked = this.flow.picked(taints, key);
    return /^-?\d+$/.test(key)
      ? union(
          picked,
          taints.filter(({ kind }) => kind === 'environment'),
        )
      : picked;
  }
}
