import { inflate } from '../../archive/inflate.ts';
import { sha256Hex } from '../../packet/manifest.ts';
import type { PdfResult, Platform } from '../../packet/platform.ts';
import { startWorker } from '../start-worker.ts';
import * as zlib from './zlib.ts';

export function browserPlatform(pdfWorker: string): Platform {
  return {
    sha256: sha256Hex,
    zlib,
    inflate: async (...input) => inflate(...input, zlib),
    readPdf: pdfReader(pdfWorker),
  };
}

/** PDF.js has no bound of its own, so it runs in a further worker that can be ended. */
function pdfReader(source: string): NonNullable<Platform['readPdf']> {
  let idle: Worker | undefined;
  return async (bytes, maxMilliseconds) => {
    const started = performance.now();
    const worker = idle ?? startWorker(source);
    idle = undefined;
    const result = await ask(worker, bytes, maxMilliseconds);
    if (result.ok) idle = worker;
    else worker.terminate();
    return { ...result, milliseconds: performance.now() - started };
  };
}

function ask(worker: Worker, bytes: Uint8Array, maxMilliseconds: number): Promise<PdfResult> {
  return new Promise((resolve) => {
    const finish = (result: PdfResult): void => {
      clearTimeout(timer);
      resolve(result);
    };
    const timer = setTimeout(finish, maxMilliseconds, { ok: false, reason: 'it is over the limit of time for PDFs' });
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
