import { readFileSync } from 'node:fs';
import { parentPort } from 'node:worker_threads';
import { packageFile } from '../node/fs/package-root.ts';
import { extractPdf } from '../pdf/extract.ts';

const cmapsJson = (): string => readFileSync(packageFile('dist', 'cmaps.json'), 'utf8');

parentPort?.on('message', async (bytes: Uint8Array) => parentPort?.postMessage(await extractPdf(bytes, cmapsJson)));
