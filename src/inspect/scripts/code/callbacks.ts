import type { Flow } from '../flow.ts';
import {
  type Item,
  inPart,
  isKnown,
  NO_TAINTS,
  NOTHING,
  type Steps,
  taintsOf,
  union,
  type Value,
  valuesOf,
} from '../values.ts';
import type { Names } from './names.ts';

/** One turn for each item that could change a finding, or one turn for them all. */
export function* each(flow: Flow, list: Value, turn: (item: Value) => Steps): Steps {
  const isTelling = ({ text, routines }: Value): boolean => routines !== undefined || flow.isTelling(text);
  const values = valuesOf(list.items);
  flow.step(values.length);
  const telling = values.filter((value) => isTelling(value) || valuesOf(value.items).some(isTelling));
  const hasOthers = telling.length === 0 || taintsOf(telling).length < list.taints.length;
  const outputs: Value[] = [];
  for (const item of hasOthers ? [...telling, flow.unknown(inPart(list.taints))] : telling)
    outputs.push(flow.use(yield turn(item)));
  return flow.unknown(taintsOf(outputs));
}

export function* invoke(flow: Flow, { routines = [] }: Value, args: readonly Item[]): Steps {
  let result: Value | undefined;
  for (const routine of routines) {
    const returned: Value = yield routine.call(args);
    result = result ? flow.either(result, returned) : returned;
  }
  return result ?? NOTHING;
}

/** A function that is handed to a library is called with what that library produces, or with the list given beside it. */
export function* calledBack(names: Names, produced: Value, result: Value, given: readonly Value[]): Steps {
  const { flow } = names;
  let taints = NO_TAINTS;
  for (const [index, callback] of given.entries()) {
    if (callback.name && names.rows.ofCall(callback.name)?.role === 'evaluate') flow.run(produced.taints);
    if (!callback.routines) continue;
    const call = (value: Value): Steps => invoke(flow, callback, [{ value }, { value }, { value }]);
    const beside = given.slice(index + 1).filter(({ routines }) => !routines);
    const passed = beside.flatMap((value) => value.items ?? { value });
    const hasOwn = beside.some((value) => value.taints.length > 0 && !isKnown(value));
    const output = yield hasOwn
      ? invoke(flow, callback, passed)
      : produced.items
        ? each(flow, produced, call)
        : call(produced);
    taints = union(taints, output.taints);
  }
  return taints.length > 0 ? flow.either(result, flow.unknown(taints)) : result;
}
