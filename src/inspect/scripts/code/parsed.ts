import { OverBudget, paysAgain } from '../../../packet/budget.ts';
import { limitOf } from '../../../packet/limits.ts';
import type { Flow } from '../flow.ts';
import { codeOf, type Job } from '../regions.ts';
import type { Expression, Parse } from './expression.ts';

const BYTES_FOR_A_CHARACTER = 20;
/** While it parses, and at worst. */
const BYTES_FOR_A_STEP = 160;

interface Parsed {
  tree: Expression;
  steps: number;
  /** A flow tells functions apart by their nodes, so it must not be given one tree twice. */
  users: WeakSet<Flow>;
}

/** A job's code as an expression. Catalogues repeat scripts, so a tree that left no gap is kept for the next copy. */
export function parsed(flow: Flow, job: Job, language: string, parse: Parse): Expression {
  const { inspection } = flow;
  const { limits } = inspection;
  const { text, start, end, meter } = job;
  const deepest = limitOf('syntaxDepth', limits);
  const ending = text.origin ? '' : (/\.\w{1,4}$/.exec(text.path)?.[0].toLowerCase() ?? '');
  const key = `${language} ${ending} ${start} ${end} ${deepest} ${limitOf('textBytes', limits)}`;
  const known = text.memory.recall(key) as Parsed | undefined;
  if (known && !known.users.has(flow) && paysAgain(meter, known.steps)) {
    known.users.add(flow);
    return known.tree;
  }
  let steps = 0;
  let isWhole = true;
  const spend = (more: number): void => {
    meter.spend(more);
    steps += more;
    inspection.budget.checkRoom(BYTES_FOR_A_STEP * steps);
  };
  const isTooDeep = (depth: number): boolean => {
    if (depth <= deepest) return false;
    if (isWhole) inspection.failed(text.path, new OverBudget('syntaxDepth', limits));
    isWhole = false;
    return true;
  };
  const tree = parse(codeOf(job), { meter: { spend }, isTooDeep }, ending);
  if (isWhole && !known)
    text.memory.remember(key, { tree, steps, users: new WeakSet([flow]) }, BYTES_FOR_A_CHARACTER * (end - start));
  return tree;
}
