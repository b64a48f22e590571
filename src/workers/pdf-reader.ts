/** The process in which PDFs are read. PDF.js runs in a further thread, so that this one is free to watch it. */
import { Worker } from 'node:worker_threads';
import { messageOf } from '../model.ts';
import { errorCodeOf } from '../node/fs/files.ts';
import { packageFile } from '../node/fs/package-root.ts';
import type { PdfRequest } from '../node/pdf-process.ts';
import { PDF_OUT_OF_TIME, type PdfResult, type TimedPdfResult } from '../packet/platform.ts';

const MIB = 1024 * 1024;
const OUT_OF_MEMORY = 'it needs more memory than a PDF is given (limits.text-bytes)';
const WATCH_MS = 20;

let thread: Worker | undefined;

process.on('message', async (request: PdfRequest) => process.send?.(await read(request)));
process.on('disconnect', () => process.exit());
// These reach the whole process group, and a service that is draining still wants its answers.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});

function read({ bytes, maxMilliseconds, maxBytes }: PdfRequest): Promise<TimedPdfResult> {
  const worked = workClock();
  const ceiling = process.memoryUsage.rss() + maxBytes;
  const resourceLimits = { maxOldGenerationSizeMb: Math.ceil(maxBytes / MIB) };
  thread ??= new Worker(packageFile('dist', 'pdf.js'), { resourceLimits });
  const worker = thread;
  return new Promise((resolve) => {
    const finish = (result: PdfResult): void => {
      clearInterval(watch);
      worker.off('message', finish).off('error', failed);
      resolve({ ...result, milliseconds: worked() });
    };
    const failed = (error: Error): void =>
      finish({
        ok: false,
        reason: errorCodeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? OUT_OF_MEMORY : messageOf(error),
      });
    // A thread's own limit covers its heap, and not the buffers that a compressed stream expands into.
    const watch = setInterval(() => {
      if (worked() > maxMilliseconds) finish({ ok: false, reason: PDF_OUT_OF_TIME });
      else if (process.memoryUsage.rss() > ceiling) finish({ ok: false, reason: OUT_OF_MEMORY });
    }, WATCH_MS);
    worker.on('message', finish).on('error', failed).postMessage(bytes);
  });
}

/** The most processor time that one thread can have had since now: never more than the time that passed. */
function workClock(): () => number {
  const sample = (): [processor: number, wall: number] => {
    const { user, system } = process.cpuUsage();
    return [(user + system) / 1000, performance.now()];
  };
  let last = sample();
  let worked = 0;
  return () => {
    const now = sample();
    worked += Math.min(now[0] - last[0], now[1] - last[1]);
    last = now;
    return worked;
  };
}
