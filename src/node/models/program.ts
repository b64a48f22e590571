import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { causeOf } from '../fs/files.ts';
import { LastingFailure } from './model.ts';
import { killGroup, killTree } from './process-tree.ts';

export interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** The program was ended for taking too long. */
export class TimeOut extends Error {
  /** What it had printed by then. */
  readonly stdout: string;

  constructor(message: string, stdout: string) {
    super(message);
    this.stdout = stdout;
  }
}

const MOST_OUTPUT = 32 * 1024 * 1024;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** How to end each program that is running. */
const running = new Set<() => void>();

/** Runs a program to its end, to a time-out, or until this process ends. All that it started ends with it. */
export async function runProgram(
  program: string,
  args: readonly string[],
  { input, timeoutMs, ...options }: { input: string; timeoutMs: number } & Pick<SpawnOptions, 'cwd' | 'env' | 'shell'>,
): Promise<Ended> {
  const hasGroups = process.platform !== 'win32';
  const child = spawn(program, args, { ...options, detached: hasGroups });
  const output = { stdout: '', stderr: '' };
  let failure: Error | undefined;
  const kill = (): void => {
    if (!child.pid) return;
    if (child.exitCode === null && child.signalCode === null) killTree(child.pid);
    else if (hasGroups) killGroup(child.pid);
  };
  const end = (cause?: Error): void => {
    failure ??= cause;
    kill();
    child.stdout.destroy();
    child.stderr.destroy();
  };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      output[stream] += text;
      if (output[stream].length > MOST_OUTPUT) end(new Error(`${program} printed too much`));
    });
  }
  // A program may exit without reading its input. Its status says what that means.
  child.stdin.on('error', () => {}).end(input);
  const timer = setTimeout(
    () => end(new TimeOut(`${program} gave no answer in ${timeoutMs / 1000} s`, output.stdout)),
    timeoutMs,
  );
  child.once('exit', kill);
  watch(end);
  try {
    const [status] = await once(child, 'close').catch((error: unknown) => {
      throw new LastingFailure(`cannot run ${program}: ${causeOf(error)}`);
    });
    if (failure) throw failure;
    return { status, ...output };
  } finally {
    clearTimeout(timer);
    unwatch(end);
  }
}

/** A program in a group of its own does not get the terminal's Ctrl-C. */
function watch(end: () => void): void {
  if (running.add(end).size > 1) return;
  process.on('exit', endAll);
  for (const signal of STOP_SIGNALS) process.on(signal, passOn);
}

function unwatch(end: () => void): void {
  if (!running.delete(end) || running.size > 0) return;
  process.off('exit', endAll);
  for (const signal of STOP_SIGNALS) process.off(signal, passOn);
}

function endAll(): void {
  for (const end of running) {
    end();
    unwatch(end);
  }
}

function passOn(signal: NodeJS.Signals): void {
  endAll();
  if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
}
