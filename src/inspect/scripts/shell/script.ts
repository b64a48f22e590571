import { forEachChild } from 'unbash';
import type { Flow } from '../flow.ts';
import { codeOf, type Job } from '../regions.ts';
import { commandLine } from '../resolved.ts';
import { NOTHING, type Value } from '../values.ts';
import { parsed } from './parse.ts';
import { Shell } from './shell.ts';

/** Reads scripts in one shell, each after those that it sources. */
export function followShell(flow: Flow, jobs: readonly Job[]): void {
  const shell = new Shell(flow);
  const attempt = (job: Job, step: () => void): void => {
    try {
      shell.within(job, step);
    } catch (error) {
      flow.inspection.failed(job.text.path, error);
    }
  };
  for (const job of jobs) {
    attempt(job, () => {
      // Each statement is tried by itself, so that one which is too deep costs only its own flows.
      forEachChild(parsed(flow, sourceOf(job)), (statement) => attempt(job, () => shell.run(statement, NOTHING)));
    });
  }
  for (const { job, body } of shell.uncalled()) attempt(job, () => shell.call({ job, body }, [], NOTHING));
}

/** Reads a command that another language hands to a shell, and returns what it prints. */
export function followCommand(flow: Flow, command: Value | readonly Value[], input: Value): Value {
  const shell = new Shell(flow);
  const program = 'text' in command ? command.text.trim().split(/\s/, 1)[0] : command[0]?.text;
  if (program && /^[\w./+-]{1,60}$/.test(program)) flow.record('capability.command', program);
  if ('text' in command) return shell.evaluate(command, input);
  flow.resolved.add(flow.at, commandLine(command));
  return shell.invoke(command, input);
}

/** A prompt or a placeholder in a document would be read as a command or a redirection. */
function sourceOf(job: Job): string {
  const blank = (part: string): string => (part.startsWith('<') ? '_' : ' ').repeat(part.length);
  return job.text.language === 'shell'
    ? codeOf(job)
    : codeOf(job).replace(/^[ \t]{0,12}[$>] |<[\w-]{1,60}>|```.*/gm, blank);
}
