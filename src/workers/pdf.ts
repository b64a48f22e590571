import { parentPort } from 'node:worker_threads';
import { extractPdf } from '../pdf/extract.ts';

parentPort?.on('message', async (bytes: Uint8Array) => parentPort?.postMessage(await extractPdf(bytes)));
