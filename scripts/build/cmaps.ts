import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const CMAPS_FOLDER = 'node_modules/pdfjs-dist/cmaps';

/** Adobe's character maps, which a PDF may name in place of carrying one. It is JSON from file name to base64. */
export function cmapsJson(): string {
  const names = readdirSync(CMAPS_FOLDER).filter((name) => name.endsWith('.bcmap'));
  return JSON.stringify(
    Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(CMAPS_FOLDER, name), 'base64')])),
  );
}
