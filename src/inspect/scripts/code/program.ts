import type { FlowLanguage } from '../../../rules/flow-rows.ts';
import type { Flow } from '../flow.ts';
import type { Job } from '../regions.ts';
import type { Steps } from '../values.ts';
import { type Parse, SELF } from './expression.ts';
import { Frame } from './frame.ts';
import { parsed } from './parsed.ts';
import { Reader } from './reader.ts';
import { finish } from './steps.ts';

/** Reads each module in turn. Every branch is taken, and every function is called. */
export function followProgram(flow: Flow, jobs: readonly Job[], language: FlowLanguage, parse: Parse): void {
  const reader = new Reader(flow, language);
  const { routines, imports } = reader;
  const attempt = (job: Job, steps: () => Steps): void => {
    flow.meter = job.meter;
    try {
      finish(steps());
    } catch (error) {
      routines.abandonCalls();
      flow.inspection.failed(job.text.path, error);
    }
  };
  const read = (frame: Frame): void => {
    const { job } = frame;
    flow.isImporting = job.isImported;
    attempt(job, () => reader.steps(parsed(flow, job, language, parse), frame));
    imports.close(job.text);
  };
  const frames = jobs.map((job) => new Frame(job));
  for (const { job, variables } of frames) {
    variables.set(SELF, { ...flow.unknown(), members: new Map() });
    imports.open(job.text, variables);
  }
  for (const frame of frames) read(frame);
  if (imports.early.size > 0) routines.forget();
  for (const frame of frames) if (imports.early.has(frame.job)) read(frame);
  flow.isImporting = false;
  for (const { job, call } of routines.uncalled()) attempt(job, call);
  // A function that was read before some field or outer variable came to hold sensitive data is read again.
  if (!reader.variables.hasLateTaints) return;
  routines.forget();
  for (const { job, call } of routines.uncalled()) attempt(job, call);
}
