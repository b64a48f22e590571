import { isValue, NOTHING, type Steps, type Value } from '../values.ts';

/** Does the steps on a stack of its own, so that no chain of calls is too long to follow. */
export function finish(first: Steps): Value {
  const stack = [first];
  let value = NOTHING;
  for (let steps = stack.at(-1); steps; steps = stack.at(-1)) {
    const { done, value: next } = steps.next(value);
    if (done) stack.pop();
    if (isValue(next)) value = next;
    else stack.push(next);
  }
  return value;
}
