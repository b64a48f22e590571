import type { Question } from '../../second-read/reader.ts';
import type { PlannedRun, Transcript } from '../../trial/runs.ts';

/** A program that can be given skills and a prompt. A failure is a transcript too. */
export interface Agent {
  name: string;
  /** Where in a project it looks for skills. */
  skillsFolder: string;
  /** The program and its arguments, for the plan. */
  commandFor(run: PlannedRun): string[];
  run(run: PlannedRun, project: string): Promise<Transcript>;
  /** Puts a question to a model that has no tools. */
  ask(model: string, question: Question): Promise<Transcript>;
}
