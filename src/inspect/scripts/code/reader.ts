import type { Span } from '../../../model.ts';
import type { FlowLanguage } from '../../../rules/flow-rows.ts';
import type { Flow } from '../flow.ts';
import { memberName } from '../modules.ts';
import { answerOn, noteUnheard } from '../sending.ts';
import {
  asLogin,
  constant,
  has,
  type Item,
  inPart,
  isKnown,
  isSensitive,
  NO_TAINTS,
  NOTHING,
  type Steps,
  spelled,
  tainted,
  taintsOf,
  union,
  type Value,
  valuesOf,
} from '../values.ts';
import { added, callLibrary } from './calls.ts';
import { CONSTRUCTOR, type Expression, PIPED, SELF } from './expression.ts';
import { Frame } from './frame.ts';
import { Imports } from './imports.ts';
import { Names } from './names.ts';
import { Routines } from './routines.ts';
import { Variables } from './variables.ts';

type Of<Kind> = Extract<Expression, { kind: Kind }>;

/** Works out what is known of each expression of a program, and tells the flow of its effects. */
export class Reader {
  readonly routines: Routines;
  readonly imports: Imports;
  readonly variables: Variables;
  private readonly flow: Flow;
  private readonly names: Names;
  /** The last method of each name, for an object of unknown kind. */
  private readonly methods = new Map<string, Value>();
  /** How often an answer from the network has been looked into, stored or returned. */
  private answersKept = 0;

  constructor(flow: Flow, language: FlowLanguage) {
    this.flow = flow;
    this.names = new Names(flow, language);
    this.imports = new Imports(flow);
    this.variables = new Variables(flow);
    this.routines = new Routines(flow, (definition, args, frame) => this.enter(definition, args, frame));
  }

  *steps(expression: Expression, frame: Frame): Steps {
    const { flow } = this;
    switch (expression.kind) {
      case 'member': {
        const owner = yield this.evaluate(expression.object, frame);
        const key = yield this.evaluate(expression.key, frame);
        if (expression.span) this.moveTo(expression.span, frame);
        return flow.use(this.member(owner, key, frame, false));
      }
      case 'join':
        return flow.use(this.joined(yield* this.all(expression.parts, frame), expression.separator));
      case 'list': {
        const items = yield* this.items(expression.entries, frame);
        const taints = items.map(({ label, value }) =>
          label && value.taints.length > 0 && flow.is('script-key-field', label) ? asLogin(value.taints) : value.taints,
        );
        return { ...flow.unknown(taints.reduce(union, NO_TAINTS)), items };
      }
      case 'either':
        return (yield* this.all(expression.options, frame)).reduce((earlier, later) => flow.either(earlier, later));
      case 'assign':
        yield* this.assign(expression.target, yield this.evaluate(expression.value, frame), frame, expression.declares);
        return NOTHING;
      case 'class':
        return yield* this.defineClass(expression, frame);
      case 'return':
        frame.returned.push(this.kept(yield this.evaluate(expression.value, frame), true));
        return NOTHING;
      case 'each':
        return yield* this.each(yield this.evaluate(expression.of, frame), (item) =>
          this.turn(expression, item, frame),
        );
      case 'unheard': {
        const [first, answersKept] = [flow.uploads.length, this.answersKept];
        const value = yield this.evaluate(expression.body, frame);
        if (this.answersKept === answersKept) noteUnheard(flow, first);
        return value;
      }
      case 'main': {
        const { isImporting } = flow;
        flow.isImporting = false;
        yield this.evaluate(expression.body, frame);
        flow.isImporting = isImporting;
        return NOTHING;
      }
      case 'group': {
        // A function may be called above its definition.
        yield* this.all(expression.parts.filter(isDefinition), frame);
        const others = expression.parts.filter((part) => !isDefinition(part));
        return flow.use(flow.unknown(taintsOf(yield* this.all(others, frame))));
      }
      default:
        return yield this.evaluate(expression, frame);
    }
  }

  private evaluate(expression: Expression, frame: Frame): Steps | Value {
    const { flow } = this;
    flow.step(0.5);
    switch (expression.kind) {
      case 'text':
        return constant(expression.text);
      case 'name':
        return frame.get(expression.name) ?? this.names.unbound(expression.name);
      case 'import':
        return this.imported(expression, frame);
      case 'function':
        return { ...flow.unknown(), routines: [this.routines.define(expression, frame)] };
      case 'call':
        return this.call(expression, frame);
      default:
        return this.steps(expression, frame);
    }
  }

  private *all(parts: readonly Expression[], frame: Frame): Generator<Steps | Value, Value[], Value> {
    const values: Value[] = [];
    for (const part of parts) values.push(yield this.evaluate(part, frame));
    return values;
  }

  private *items(entries: Of<'list'>['entries'], frame: Frame): Generator<Steps | Value, Item[], Value> {
    const items: Item[] = [];
    for (const { label, value } of entries)
      items.push({ label, value: this.flow.use(yield this.evaluate(value, frame)) });
    return items;
  }

  private moveTo({ start, end }: Span, { job }: Frame): void {
    this.flow.at = { text: job.text, span: { start: job.start + start, end: job.start + end } };
  }

  private kept(value: Value, isReturned = false): Value {
    if (has(value.taints, 'download') && (isReturned || !value.connection)) this.answersKept++;
    return value;
  }

  private imported({ module, member, span }: Of<'import'>, frame: Frame): Value {
    this.moveTo(span, frame);
    const whole = this.imports.named(frame.job, module) ?? this.names.named(module);
    if (member === undefined) return whole;
    if (member !== '*') {
      const inner = whole.members?.has(member) ? undefined : this.imports.named(frame.job, memberName(module, member));
      return inner ?? this.member(whole, constant(member), frame, true);
    }
    this.names.takeAllOf(module);
    this.flow.step((whole.members?.size ?? 0) / 4);
    for (const [name, value] of whole.members ?? []) if (!frame.variables.has(name)) frame.variables.set(name, value);
    return NOTHING;
  }

  private joined(parts: readonly Value[], separator: string): Value {
    if (!parts.some(({ items }) => items) || parts.some((part) => spelled(part) !== ''))
      return this.flow.join(parts, separator);
    const items = parts.flatMap((value) => value.items ?? { value });
    this.flow.step(items.length / 4);
    return { ...this.flow.unknown(taintsOf(parts)), items };
  }

  private member(owner: Value, key: Value, frame: Frame, isCalled: boolean): Value {
    if (has(owner.taints, 'download') && !this.flow.is('script-drops-answer', key.text)) this.answersKept++;
    const own = owner.members?.get(key.text);
    if (own) return own;
    const member = this.names.memberOf(owner, key, isCalled);
    if (member.name === undefined) return member;
    const isOfUnknown = isCalled && member.name.startsWith('?.') && !this.names.rows.ofCall(member.name);
    return (isOfUnknown ? this.methods.get(key.text) : this.imports.named(frame.job, member.name)) ?? member;
  }

  private *turn({ target, body }: Of<'each'>, item: Value, frame: Frame): Steps {
    for (const part of target.kind === 'list' ? target.entries.map(({ value }) => value) : [target])
      if (part.kind === 'name') frame.variables.delete(part.name);
    yield* this.assign(target, item, frame, true);
    return yield this.evaluate(body, frame);
  }

  /** One turn for each item that could change a finding, or one turn for them all. */
  private *each(list: Value, turn: (item: Value) => Steps): Steps {
    const { flow } = this;
    const isTelling = ({ text, routines }: Value): boolean => routines !== undefined || flow.isTelling(text);
    const values = valuesOf(list.items);
    flow.step(values.length);
    const telling = values.filter((value) => isTelling(value) || valuesOf(value.items).some(isTelling));
    const hasOthers = telling.length === 0 || taintsOf(telling).length < list.taints.length;
    let taints = NO_TAINTS;
    for (const item of hasOthers ? [...telling, flow.unknown(inPart(list.taints))] : telling)
      taints = union(taints, (yield turn(item)).taints);
    return flow.unknown(taints);
  }

  private *assign(
    target: Expression,
    value: Value,
    frame: Frame,
    declares: boolean,
  ): Generator<Steps | Value, void, Value> {
    const { flow, variables } = this;
    if (target.kind === 'name') {
      variables.store(
        [(declares ? frame : frame.ownerOf(target.name)).variables, target.name],
        this.kept(value),
        frame,
      );
    } else if (target.kind === 'list') {
      const hasLabels = value.items?.some(({ label }) => label !== undefined);
      for (const [index, { label, value: part }] of target.entries.entries()) {
        const key = constant(label ?? String(index));
        yield* this.assign(
          part,
          label === undefined && hasLabels ? value : this.member(value, key, frame, false),
          frame,
          declares,
        );
      }
    } else if (target.kind === 'member') {
      const key = yield this.evaluate(target.key, frame);
      const found = variables.slotOf(target, frame);
      if (value.routines && found?.isExact) this.methods.set(key.text, value);
      if (found?.isExact) variables.store(found.slot, this.kept(value), frame);
      else if (value.routines && key.text.startsWith('on')) {
        const { connection } = yield this.evaluate(target.object, frame);
        yield* this.invoke(value, [{ value: flow.unknown(answerOn(flow, connection)) }]);
      } else
        variables.update(target.object, frame, (owner, isRoot) =>
          this.names.withMember(owner, isRoot ? key : flow.unknown(), value),
        );
    }
  }

  private *call({ callee, args, span, isDiscarded }: Of<'call'>, frame: Frame): Steps {
    const { flow, names } = this;
    const isMethod = callee.kind === 'member';
    const receiver = isMethod ? yield this.evaluate(callee.object, frame) : NOTHING;
    const second = yield this.evaluate(isMethod ? callee.key : callee, frame);
    const given = yield* this.items(args, frame);
    this.moveTo(span, frame);
    const target = isMethod ? this.member(receiver, second, frame, true) : second;
    const maker = target.members?.get(CONSTRUCTOR);
    if (target.routines) {
      const returned = yield* this.invoke(target, given);
      for (const [index, taints] of returned.filled ?? []) {
        const argument = args.filter(({ label }) => label === undefined)[index]?.value;
        if (argument) this.variables.update(argument, frame, (owner) => tainted(owner, taints));
      }
      return returned.filled ? { ...returned, filled: undefined } : returned;
    }
    if (target.members) {
      if (maker) yield* this.invoke(maker, given);
      return maker ? target : { ...flow.unknown(taintsOf(valuesOf(given))), members: target.members, items: given };
    }
    const { result, role } = callLibrary(names, {
      name: target.name ?? '?',
      receiver,
      args: given,
      taints: target.taints,
    });
    if (isDiscarded && role === 'send' && !given.some(({ value }) => value.routines))
      flow.record('script.flow.answer-unread', target.name ?? '');
    if (role === 'module') return this.imports.named(frame.job, given[0]?.value.text ?? '') ?? result;
    if (isMethod && role === 'keeps-added')
      this.variables.update(callee.object, frame, (owner) => added(flow, owner, given));
    if (isMethod && (role === 'connect' || role === 'socket'))
      this.variables.update(callee.object, frame, (owner, isRoot) =>
        isRoot ? { ...owner, connection: result.connection } : owner,
      );
    const piped = given.find(({ label }) => label === PIPED)?.value;
    const produced = piped ?? (receiver.items ? receiver : tainted(result, answerOn(flow, result.connection)));
    const { isImporting } = flow;
    // A handler that is only registered does not run on import.
    flow.isImporting &&= flow.is('script-starts-at-once', target.name ?? '');
    const output = yield* this.calledBack(produced, result, valuesOf(given));
    flow.isImporting = isImporting;
    return flow.use(output);
  }

  private *invoke({ routines = [] }: Value, args: readonly Item[]): Steps {
    let result: Value | undefined;
    for (const routine of routines) {
      const returned: Value = yield routine.call(args);
      result = result ? this.flow.either(result, returned) : returned;
    }
    return result ?? NOTHING;
  }

  /** A function that is handed to a library is called with what that library produces, or with the list given beside it. */
  private *calledBack(produced: Value, result: Value, given: readonly Value[]): Steps {
    const { flow } = this;
    let taints = NO_TAINTS;
    for (const [index, callback] of given.entries()) {
      if (callback.name && this.names.rows.ofCall(callback.name)?.role === 'evaluate') flow.run(produced.taints);
      if (!callback.routines) continue;
      const call = (value: Value): Steps => this.invoke(callback, [{ value }, { value }, { value }]);
      const beside = given.slice(index + 1).filter(({ routines }) => !routines);
      const passed = beside.flatMap((value) => value.items ?? { value });
      const hasOwn = beside.some((value) => value.taints.length > 0 && !isKnown(value));
      const output = yield hasOwn
        ? this.invoke(callback, passed)
        : produced.items
          ? this.each(produced, call)
          : call(produced);
      taints = union(taints, output.taints);
    }
    return taints.length > 0 ? flow.either(result, flow.unknown(taints)) : result;
  }

  /** All the objects of a class are taken for one, which starts with its base's fields. */
  private *defineClass({ base, body }: Of<'class'>, outer: Frame): Steps {
    const inherited = (yield this.evaluate(base, outer)).members;
    const self = { ...this.flow.unknown(), members: new Map<string, Value>() };
    const frame = new Frame(outer.job, outer);
    frame.variables.set(SELF, self);
    yield this.evaluate(body, frame);
    this.flow.step((inherited?.size ?? 0) / 4);
    for (const [name, value] of inherited ?? []) if (!self.members.has(name)) self.members.set(name, value);
    return self;
  }

  private *enter(definition: Of<'function'>, args: readonly Item[], frame: Frame): Steps {
    const { flow } = this;
    const positional = args.filter(({ label }) => label === undefined);
    flow.step(1 + (args.length * definition.parameters.length) / 16);
    for (const [index, { target, fallback, isRest }] of definition.parameters.entries()) {
      const name = target.kind === 'name' ? target.name : '';
      const rest = isRest
        ? [...positional.slice(index), ...args.filter(({ label }) => label !== undefined)]
        : undefined;
      const given = rest
        ? { ...flow.unknown(taintsOf(valuesOf(rest))), items: rest }
        : (args.find(({ label }) => label === name || label === name.replace('$', '-')) ?? positional[index])?.value;
      const value = given ?? (fallback ? yield this.evaluate(fallback, frame) : flow.unknown());
      const isWalletKey = flow.is('script-wallet-parameter', name);
      yield* this.assign(target, isWalletKey ? tainted(value, flow.taint('secret', name)) : value, frame, true);
    }
    yield this.evaluate(definition.body, frame);
    const returned = frame.returned.reduce((earlier, later) => flow.either(earlier, later), flow.unknown());
    const filled = definition.parameters.flatMap(({ target }, index) => {
      const taints = target.kind === 'name' && frame.changed.has(target.name) && frame.get(target.name)?.taints;
      return taints ? [[index, taints.filter(isSensitive)] as const] : [];
    });
    return filled.length > 0 ? { ...returned, filled } : returned;
  }
}

function isDefinition(expression: Expression): boolean {
  return expression.kind === 'assign' && expression.declares && expression.value.kind === 'function';
}
