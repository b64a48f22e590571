import { readdirSync } from 'node:fs';

/** Each file of `targets/` lists parsers: `{ name, seeds(), run(bytes) }`, where `run` throws on a fault. */
export async function allTargets() {
  const files = readdirSync(new URL('targets', import.meta.url)).sort();
  const modules = await Promise.all(files.map((file) => import(`./targets/${file.replace(/\.ts$/, '')}.ts`)));
  return modules.flatMap((module) => module.default);
}
