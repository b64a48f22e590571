import { extractPdf } from '../../pdf/extract.ts';

addEventListener('message', async ({ data }: MessageEvent<Uint8Array>) => postMessage(await extractPdf(data)));
