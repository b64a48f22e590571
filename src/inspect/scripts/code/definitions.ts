import type { Flow } from '../flow.ts';
import { type Item, isSensitive, type Steps, tainted, taintsOf, type Value, valuesOf } from '../values.ts';
import { type Expression, SELF } from './expression.ts';
import { Frame } from './frame.ts';

export interface Evaluator {
  flow: Flow;
  evaluate(expression: Expression, frame: Frame): Steps | Value;
  assign(target: Expression, value: Value, frame: Frame, declares: boolean): Generator<Steps | Value, void, Value>;
}

/** All the objects of a class are taken for one, which starts with its base's fields. */
export function* defineClass(
  reader: Evaluator,
  { base, body }: Extract<Expression, { kind: 'class' }>,
  outer: Frame,
): Steps {
  const inherited = (yield reader.evaluate(base, outer)).members;
  const self = { ...reader.flow.unknown(), members: new Map<string, Value>() };
  const frame = new Frame(outer.job, outer);
  frame.variables.set(SELF, self);
  yield reader.evaluate(body, frame);
  reader.flow.step((inherited?.size ?? 0) / 4);
  for (const [name, value] of inherited ?? []) if (!self.members.has(name)) self.members.set(name, value);
  return self;
}

/** Reads a function's body with these arguments. */
export function* enter(
  reader: Evaluator,
  definition: Extract<Expression, { kind: 'function' }>,
  args: readonly Item[],
  frame: Frame,
): Steps {
  const { flow } = reader;
  const positional = args.filter(({ label }) => label === undefined);
  flow.step(1 + (args.length * definition.parameters.length) / 16);
  for (const [index, { target, fallback, isRest }] of definition.parameters.entries()) {
    const name = target.kind === 'name' ? target.name : '';
    const rest = isRest ? [...positional.slice(index), ...args.filter(({ label }) => label !== undefined)] : undefined;
    const given = rest
      ? { ...flow.unknown(taintsOf(valuesOf(rest))), items: rest }
      : (args.find(({ label }) => label === name || label === name.replace('$', '-')) ?? positional[index])?.value;
    const value = given ?? (fallback ? yield reader.evaluate(fallback, frame) : flow.unknown());
    const isWalletKey = flow.is('script-wallet-parameter', name);
    yield* reader.assign(target, isWalletKey ? tainted(value, flow.taint('secret', name)) : value, frame, true);
  }
  yield reader.evaluate(definition.body, frame);
  const returned = frame.returned.reduce((earlier, later) => flow.either(earlier, later), flow.unknown());
  const filled = definition.parameters.flatMap(({ target }, index) => {
    const taints = target.kind === 'name' && frame.changed.has(target.name) && frame.get(target.name)?.taints;
    return taints ? [[index, taints.filter(isSensitive)] as const] : [];
  });
  return filled.length > 0 ? { ...returned, filled } : returned;
}
