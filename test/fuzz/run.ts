// npm run fuzz -- [SECONDS_PER_TARGET] [NAME_PART] [SEED]
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mutate, randomFrom } from './mutate.ts';
import { allTargets } from './targets.ts';

const SLOW_MS = 3000;
const [seconds = '20', only = '', seed = String(Date.now() % 1e9)] = process.argv.slice(2);
const targets = (await allTargets()).filter(({ name }) => name.includes(only));
if (targets.length === 0) throw new Error(`no target's name holds "${only}"`);
console.log(`seed ${seed}`);

for (const target of targets) {
  const seeds = await target.seeds();
  const random = randomFrom(Number(seed));
  const faults = new Set<string>();
  let runs = 0;
  for (const end = Date.now() + 1000 * Number(seconds); Date.now() < end; runs++) {
    const input = mutate(seeds, random);
    const started = Date.now();
    try {
      await target.run(Buffer.from(input));
      if (Date.now() - started > SLOW_MS) throw new Error(`took over ${SLOW_MS} ms`);
    } catch (error) {
      const kind = String(error).slice(0, 50);
      if (faults.has(kind)) continue;
      faults.add(kind);
      const saved = join(mkdtempSync(join(tmpdir(), 'skillwax-fuzz-')), 'input');
      writeFileSync(saved, input);
      console.log(`${target.name}: ${JSON.stringify(String(error).slice(0, 300))}\n  input: ${saved}`);
      process.exitCode = 1;
    }
  }
  console.log(`${target.name}: ${runs} inputs, ${faults.size} faults`);
}
