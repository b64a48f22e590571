import { Worker } from 'node:worker_threads';
import { messageOf } from '../model.ts';
import { PDF_OUT_OF_TIME, type PdfResult } from '../packet/platform.ts';
import { errorCodeOf } from './fs/files.ts';
import { packageFile } from './fs/package-root.ts';

const MIB = 1024 * 1024;
const OUT_OF_MEMORY = 'it needs more memory than a PDF is given (limits.text-bytes)';
const WATCH_MS = 20;
const IDLE_MS = 1000;

/** Loading PDF.js costs more than reading most PDFs, so a worker that finished is kept for the next one. */
let idle: { worker: Worker; maxBytes: number; timer: NodeJS.Timeout } | null = null;

/** Reads a PDF in a worker, which is ended when it takes too much processor time or memory. */
export async function readPdf(
  bytes: Uint8Array,
  maxMilliseconds: number,
  maxBytes: number,
): Promise<PdfResult & { milliseconds: number }> {
  const worked = workClock();
  const worker = takeWorker(maxBytes);
  const result = await ask(worker, bytes, maxBytes, () => worked() > maxMilliseconds);
  if (result.ok && !idle) keep(worker, maxBytes);
  else await worker.terminate();
  return { ...result, milliseconds: worked() };
}

/**
 * The most processor time that one thread can have had since now. Node 20 counts it only for the whole process, and
 * between two readings no thread gets more than the time that passed.
 */
function workClock(): () => number {
  const read = (): [processor: number, wall: number] => {
    const { user, system } = process.cpuUsage();
    return [(user + system) / 1000, performance.now()];
  };
  let last = read();
  let worked = 0;
  return () => {
    const now = read();
    worked += Math.min(now[0] - last[0], now[1] - last[1]);
    last = now;
    return worked;
  };
}

function takeWorker(maxBytes: number): Worker {
  if (idle?.maxBytes !== maxBytes) {
    const resourceLimits = { maxOldGenerationSizeMb: Math.ceil(maxBytes / MIB) };
    // Whatever PDF.js prints must stay out of a report on stdout.
    return new Worker(packageFile('dist', 'pdf.js'), { resourceLimits, stdout: true, stderr: true, execArgv: [] });
  }
  const { worker, timer } = idle;
  clearTimeout(timer);
  idle = null;
  worker.ref();
  return worker;
}

function keep(worker: Worker, maxBytes: number): void {
  const discard = (): void => {
    if (idle?.worker === worker) idle = null;
    void worker.terminate();
  };
  worker.once('error', discard).unref();
  idle = { worker, maxBytes, timer: setTimeout(discard, IDLE_MS).unref() };
}

function ask(worker: Worker, bytes: Uint8Array, maxBytes: number, isOutOfTime: () => boolean): Promise<PdfResult> {
  const ceiling = process.memoryUsage.rss() + maxBytes;
  return new Promise((resolve) => {
    const finish = (result: PdfResult): void => {
      clearInterval(watch);
      worker.off('message', finish);
      resolve(result);
    };
    // A worker's own limit covers its heap, and not the buffers that a compressed stream expands into.
    const watch = setInterval(() => {
      if (isOutOfTime()) finish({ ok: false, reason: PDF_OUT_OF_TIME });
      if (process.memoryUsage.rss() > ceiling) {
        finish({ ok: false, reason: OUT_OF_MEMORY });
      }
    }, WATCH_MS);
    worker.removeAllListeners('error').on('error', (error) =>
      finish({
        ok: false,
        reason: errorCodeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? OUT_OF_MEMORY : messageOf(error),
      }),
    );
    // A view would be sent with the whole buffer that it is part of.
    const copy = new Uint8Array(bytes);
    worker.on('message', finish).postMessage(copy, [copy.buffer]);
  });
}
