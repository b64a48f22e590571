import { resolve } from 'node:path';

/** What must start fastest, each with the modules that it loads first. `core` keeps the commands out of threads. */
const STARTS = {
  scan: ['src/cli/main.ts', 'src/cli/commands/scan.ts'],
  verify: ['src/cli/main.ts', 'src/cli/commands/verify.ts'],
  hook: ['src/cli/load-hook.ts'],
  main: ['src/cli/main.ts'],
  core: ['src/workers/scan-worker.ts'],
};

interface Graph {
  getModuleInfo(id: string): { importedIds: readonly string[]; isEntry: boolean } | null;
}

/**
 * Puts the modules that the same starts need into one chunk. Left alone, the bundler gives a scan sixty small files to
 * load. A module's imports are needed wherever it is, so these chunks form no circle.
 */
export function chunkNamer(): (id: string, graph: Graph) => string | null {
  let needs: [string, Set<string>][] | undefined;
  return (id, graph) => {
    needs ??= Object.entries(STARTS).map(([name, files]) => [name, withImports(files, graph)]);
    if (graph.getModuleInfo(id)?.isEntry) return null;
    return needs.flatMap(([name, modules]) => (modules.has(id) ? name : [])).join('-') || null;
  };
}

function withImports(files: readonly string[], graph: Graph): Set<string> {
  const modules = new Set(files.map((file) => resolve(file)));
  for (const id of modules) for (const imported of graph.getModuleInfo(id)?.importedIds ?? []) modules.add(imported);
  return modules;
}
