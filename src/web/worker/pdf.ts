import { extractPdf } from '../../pdf/extract.ts';

/** Put in by the build. */
declare const CMAPS_JSON: string;

addEventListener('message', async ({ data }: MessageEvent<Uint8Array>) =>
  postMessage(await extractPdf(data, () => CMAPS_JSON)),
);
