import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A file of the running skillwax package, found from this module's own place: a bundle in `dist/`, or `src/`. */
export function packageFile(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'patterns')) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, ...parts);
}
