import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes the library's declarations to dist/types: only the files that its exports lead to. */
export function writeTypes(): void {
  const all = mkdtempSync(join('dist', 'all-types-'));
  const tsc = join('node_modules', 'typescript', 'bin', 'tsc');
  execFileSync(process.execPath, [tsc, '-p', 'scripts/build/tsconfig.types.json', '--outDir', all], {
    stdio: ['ignore', 2, 2],
  });
  const reached = new Set(['index.d.ts']);
  for (const file of reached) {
    const source = readFileSync(join(all, 'src', file), 'utf8');
    const declarations = source.replace(/(['"])(\.\.?\/[^'"]+)\.ts\1/g, (_, quote: string, module: string) => {
      reached.add(join(dirname(file), `${module}.d.ts`));
      return `${quote}${module}.js${quote}`;
    });
    mkdirSync(dirname(join('dist', 'types', file)), { recursive: true });
    writeFileSync(join('dist', 'types', file), declarations);
  }
  writeFileSync(join('dist', 'types', 'package.json'), '{ "type": "module" }\n');
  rmSync(all, { recursive: true });
}
