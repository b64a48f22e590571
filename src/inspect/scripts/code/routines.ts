import type { Flow } from '../flow.ts';
import type { Job } from '../regions.ts';
import {
  type Item,
  isKnown,
  keyOf,
  type Routine,
  type Steps,
  signatureOf,
  taintsOf,
  type Value,
  valuesOf,
} from '../values.ts';
import type { Expression } from './expression.ts';
import { Frame } from './frame.ts';

type Definition = Extract<Expression, { kind: 'function' }>;
type Enter = (definition: Definition, args: readonly Item[], frame: Frame) => Steps;

/** So many different calls of a function are read apart, and fewer in large code. Later ones are generalised. */
const CALLS_APART = { most: 12, characters: 400_000 };

interface Known {
  id: number;
  /** Where it was last defined. */
  frame: Frame;
  results: Map<string, Value>;
  wasCalled: boolean;
}

export interface PendingCall {
  job: Job;
  call(): Steps;
}

/** The packet's own functions. Each is read once for each kind of call that could have other effects. */
export class Routines {
  private readonly flow: Flow;
  private readonly enter: Enter;
  private readonly known = new Map<Definition, Known>();
  private readonly running = new Set<Definition>();

  constructor(flow: Flow, enter: Enter) {
    this.flow = flow;
    this.enter = enter;
  }

  define(definition: Definition, frame: Frame): Routine {
    const known = this.known.get(definition) ?? { id: this.known.size, frame, results: new Map(), wasCalled: false };
    if (frame.context.length >= known.frame.context.length) known.frame = frame;
    this.known.set(definition, known);
    return { id: known.id, call: (args) => this.call(definition, known, frame, args) };
  }

  /** It grows while it is walked, as functions define others. */
  *uncalled(): Iterable<PendingCall> {
    for (const [definition, known] of this.known) if (!known.wasCalled) yield this.pending(definition, known);
  }

  forget(): void {
    for (const known of this.known.values()) {
      known.results.clear();
      known.wasCalled = false;
    }
  }

  abandonCalls(): void {
    this.running.clear();
  }

  private pending(definition: Definition, known: Known): PendingCall {
    return { job: known.frame.job, call: () => this.call(definition, known, known.frame, []) };
  }

  private *call(definition: Definition, known: Known, outer: Frame, given: readonly Item[]): Steps {
    const { flow } = this;
    known.wasCalled = true;
    if (this.running.has(definition)) return flow.unknown(taintsOf(valuesOf(given)));
    const { start, end } = outer.job;
    const isApart = known.results.size < Math.min(CALLS_APART.most, CALLS_APART.characters / (end - start));
    const args = isApart ? given : given.map(({ label, value }) => ({ label, value: this.generalised(value) }));
    const context = taintsOf(valuesOf(args)).map(keyOf).join();
    const key = `${outer.context}\0${args.map(({ label = '', value }) => label + signatureOf(value)).join('\0')}`;
    flow.step(key.length / 100);
    let result = known.results.get(key);
    if (!result) {
      const { at, meter } = flow;
      this.running.add(definition);
      flow.meter = outer.job.meter;
      result = yield this.enter(definition, args, new Frame(outer.job, outer, context));
      Object.assign(flow, { at, meter });
      this.running.delete(definition);
      known.results.set(key, result);
    }
    return result;
  }

  /** Keeps of an argument only what could change a finding. */
  private generalised(value: Value): Value {
    const { flow } = this;
    const isTelling = (part: Value): boolean =>
      part.connection !== undefined ||
      flow.isTelling(part.text) ||
      (isKnown(part) && flow.rows('shell').knows(part.text));
    flow.step((value.items?.length ?? 0) / 4);
    if (isTelling(value) || valuesOf(value.items).some(isTelling)) return value;
    // What a command's later words hold must not be taken for its program.
    const [first] = value.items ?? [];
    const rest = flow.unknown(value.taints);
    if (!first || first.label !== undefined || value.taints.length === 0) return rest;
    return { ...rest, items: [{ value: flow.unknown(first.value.taints) }, { value: rest }] };
  }
}
