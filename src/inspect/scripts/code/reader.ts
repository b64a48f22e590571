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
  isValue,
  NOTHING,
  type Steps,
  spelled,
  tainted,
  taintsOf,
  unionOf,
  type Value,
  valuesOf,
} from '../values.ts';
import { calledBack, each, invoke } from './callbacks.ts';
import { added, callLibrary } from './calls.ts';
import { defineClass, enter } from './definitions.ts';
import { CONSTRUCTOR, type Entry, type Expression, PIPED } from './expression.ts';
import type { Frame } from './frame.ts';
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
  readonly flow: Flow;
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
    this.routines = new Routines(flow, (definition, args, frame) => enter(this, definition, args, frame));
  }

  *steps(expression: Expression, frame: Frame): Steps {
    const { flow } = this;
    switch (expression.kind) {
      case 'member': {
        const owner = yield this.evaluate(expression.object, frame);
        const key = yield this.evaluate(expression.key, frame);
        return this.read(expression, owner, key, frame);
      }
      case 'join':
        return flow.use(this.joined(yield* this.all(expression.parts, frame), expression.separator));
      case 'list': {
        const items = yield* this.items(expression.entries, frame);
        const taints = items.map(({ label, value }) =>
          label && value.taints.length > 0 && flow.is('script-key-field', label) ? asLogin(value.taints) : value.taints,
        );
        return { ...flow.unknown(unionOf(taints)), items };
      }
      case 'either':
        return (yield* this.all(expression.options, frame)).reduce((earlier, later) => flow.either(earlier, later));
      case 'assign':
        yield* this.assign(expression.target, yield this.evaluate(expression.value, frame), frame, expression.declares);
        return NOTHING;
      case 'class':
        return yield* defineClass(this, expression, frame);
      case 'return':
        frame.returned.push(this.kept(yield this.evaluate(expression.value, frame), true));
        return NOTHING;
      case 'each':
        return yield* each(flow, yield this.evaluate(expression.of, frame), (item) =>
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
        const definitions = expression.parts.filter(isDefinition);
        if (definitions.length > 0) yield* this.all(definitions, frame);
        const others =
          definitions.length > 0 ? expression.parts.filter((part) => !isDefinition(part)) : expression.parts;
        return flow.use(flow.unknown(taintsOf(yield* this.all(others, frame))));
      }
      default:
        return yield this.evaluate(expression, frame);
    }
  }

  evaluate(expression: Expression, frame: Frame): Steps | Value {
    const { flow } = this;
    // A name is counted by its use.
    if (expression.kind !== 'name') flow.step(0.5);
    switch (expression.kind) {
      case 'text':
        return constant(expression.text);
      case 'name':
        return flow.use(frame.get(expression.name) ?? this.names.unbound(expression.name));
      case 'import':
        return this.imported(expression, frame);
      case 'function':
        return { ...flow.unknown(), routines: [this.routines.define(expression, frame)] };
      case 'call':
        return this.call(expression, frame);
      case 'member': {
        // `a.b` is the commonest expression, and has no steps to put off.
        const { object, key } = expression;
        if (object.kind !== 'name' || key.kind !== 'text') return this.steps(expression, frame);
        return this.read(expression, this.evaluate(object, frame) as Value, this.evaluate(key, frame) as Value, frame);
      }
      default:
        return this.steps(expression, frame);
    }
  }

  private read({ span }: Of<'member'>, owner: Value, key: Value, frame: Frame): Value {
    if (span) this.moveTo(span, frame);
    return this.flow.use(this.member(owner, key, frame, false));
  }

  private *all(parts: readonly Expression[], frame: Frame): Generator<Steps | Value, Value[], Value> {
    const values: Value[] = [];
    for (let at = 0; at < parts.length; at++) {
      const work = this.evaluate(parts[at] as Expression, frame);
      values.push(isValue(work) ? work : yield work);
    }
    return values;
  }

  private *items(entries: Of<'list'>['entries'], frame: Frame): Generator<Steps | Value, Item[], Value> {
    const items: Item[] = [];
    for (let at = 0; at < entries.length; at++) {
      const { label, value } = entries[at] as Entry;
      const work = this.evaluate(value, frame);
      items.push({ label, value: this.flow.use(isValue(work) ? work : yield work) });
    }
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

  *assign(target: Expression, value: Value, frame: Frame, declares: boolean): Generator<Steps | Value, void, Value> {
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
        yield* invoke(flow, value, [{ value: flow.unknown(answerOn(flow, connection)) }]);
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
    const work = this.evaluate(isMethod ? callee.key : callee, frame);
    const second = isValue(work) ? work : yield work;
    const given = args.length > 0 ? yield* this.items(args, frame) : [];
    this.moveTo(span, frame);
    const target = isMethod ? this.member(receiver, second, frame, true) : second;
    const maker = target.members?.get(CONSTRUCTOR);
    if (target.routines) {
      const returned = yield* invoke(flow, target, given);
      for (const [index, taints] of returned.filled ?? []) {
        const argument = args.filter(({ label }) => label === undefined)[index]?.value;
        if (argument) this.variables.update(argument, frame, (owner) => tainted(owner, taints));
      }
      return returned.filled ? { ...returned, filled: undefined } : returned;
    }
    if (target.members) {
      if (maker) yield* invoke(flow, maker, given);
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
    const output = yield* calledBack(names, produced, result, valuesOf(given));
    flow.isImporting = isImporting;
    return flow.use(output);
  }
}

function isDefinition(expression: Expression): boolean {
  return expression.kind === 'assign' && expression.declares && expression.value.kind === 'function';
}
