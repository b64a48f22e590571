import { sha256Hex } from '../../packet/manifest.ts';
import { PDF_OUT_OF_TIME, type PdfResult, type Platform, type TimedPdfResult } from '../../packet/platform.ts';
import { startWorker } from '../start-worker.ts';
import * as zlib from './zlib.ts';

const TICK_MS = 20;

export function browserPlatform(pdfWorker: string): Platform {
  return {
    sha256: sha256Hex,
    zlib,
    readPdf: pdfReader(pdfWorker),
  };
}

/** PDF.js has no bound of its own, so it runs in a further worker that can be ended. */
function pdfReader(source: string): NonNullable<Platform['readPdf']> {
  let idle: Worker | undefined;
  return async (bytes, maxMilliseconds) => {
    const worker = idle ?? startWorker(source);
    idle = undefined;
    const result = await ask(worker, bytes, maxMilliseconds);
    if (result.ok) idle = worker;
    else worker.terminate();
    return result;
  };
}

/** A browser has no processor clock, so ticks are counted. None pass while the tab or the machine sleeps. */
function ask(worker: Worker, bytes: Uint8Array, maxMilliseconds: number): Promise<TimedPdfResult> {
  return new Promise((resolve) => {
    let milliseconds = 0;
    const finish = (result: PdfResult): void => {
      clearInterval(timer);
      resolve({ ...result, milliseconds });
    };
    const timer = setInterval(() => {
      milliseconds += TICK_MS;
      if (milliseconds > maxMilliseconds) finish({ ok: false, reason: PDF_OUT_OF_TIME });
    }, TICK_MS);
    worker.onerror = (event) => {
      event.preventDefault();
      finish({ ok: false, reason: event.message || 'this browser could not start the PDF reader' });
    };
    // PDF.js sends a greeting of its own when it finds itself in a worker.
    worker.onmessage = ({ data }) => 'ok' in data && finish(data);
    // A view would be sent with the whole buffer that it is part of.
    const copy = new Uint8Array(bytes);
    worker.postMessage(copy, [copy.buffer]);
  });
}
