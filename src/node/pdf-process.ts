import { type ChildProcess, fork } from 'node:child_process';
import { messageOf } from '../model.ts';
import type { TimedPdfResult } from '../packet/platform.ts';
import { packageFile } from './fs/package-root.ts';

export interface PdfRequest {
  bytes: Uint8Array;
  maxMilliseconds: number;
  maxBytes: number;
}

const IDLE_MS = 1000;

/** Loading PDF.js costs more than reading most PDFs, so a reader that finished is kept for the next one. */
let idle: { reader: ChildProcess; maxBytes: number; timer: NodeJS.Timeout } | null = null;

/**
 * Reads a PDF in a process of its own. Node counts processor time and memory only for a whole process, so in a
 * thread a PDF would pay for whatever else was being scanned.
 */
export async function readPdf(bytes: Uint8Array, maxMilliseconds: number, maxBytes: number): Promise<TimedPdfResult> {
  const reader = takeIdle(maxBytes) ?? start();
  const result = await ask(reader, { bytes, maxMilliseconds, maxBytes });
  if (result.ok && !idle) keep(reader, maxBytes);
  else reader.kill('SIGKILL');
  return result;
}

function start(): ChildProcess {
  const reader = fork(packageFile('dist', 'pdf-reader.js'), {
    execArgv: [],
    env: { ...process.env, NODE_OPTIONS: '' },
    serialization: 'advanced',
    // Whatever PDF.js prints must stay out of a report on stdout.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // A reader that fails between two PDFs is simply not taken again.
  return reader.on('error', () => {});
}

function takeIdle(maxBytes: number): ChildProcess | null {
  if (idle?.maxBytes !== maxBytes || !idle.reader.connected) return null;
  const { reader, timer } = idle;
  clearTimeout(timer);
  idle = null;
  reader.ref();
  reader.channel?.ref();
  return reader;
}

function keep(reader: ChildProcess, maxBytes: number): void {
  const discard = (): void => {
    idle = null;
    reader.kill('SIGKILL');
  };
  reader.unref();
  reader.channel?.unref();
  idle = { reader, maxBytes, timer: setTimeout(discard, IDLE_MS).unref() };
}

function ask(reader: ChildProcess, request: PdfRequest): Promise<TimedPdfResult> {
  return new Promise((resolve) => {
    const finish = (result: TimedPdfResult): void => {
      reader.off('message', finish).off('error', failed).off('exit', ended);
      resolve(result);
    };
    const failed = (error: unknown): void =>
      finish({ ok: false, reason: `the PDF reader stopped: ${messageOf(error)}`, milliseconds: 0 });
    const ended = (status: number | null, signal: string | null): void => failed(signal ?? `exit status ${status}`);
    reader.on('message', finish).on('error', failed).on('exit', ended);
    if (reader.connected) reader.send(request);
  });
}
