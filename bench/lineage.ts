/**
 * npx tsx bench/lineage.ts CORPORA [--tuning] [--list] [--against SETS] [--packets N]
 * How well --known finds copies, and what a look-up costs. `--against` names the sets to index for false lineage.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readSamples } from './eval/samples.ts';
import { accuracy } from './lineage/accuracy.ts';
import { lookUpCost } from './lineage/look-up.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    tuning: { type: 'boolean' },
    list: { type: 'boolean' },
    against: { type: 'string', default: 'inject-base,clawhub' },
    packets: { type: 'string', default: '50000' },
  },
});
const [corpora] = positionals;
if (corpora === undefined) throw new Error('name the folder of the corpora');
const samples = readSamples(corpora)
  .filter(({ part }) => !values.tuning || part === 'tuning')
  .map((sample) => ({ ...sample, path: join(corpora, sample.path) }));
const scratch = mkdtempSync(join(tmpdir(), 'skillwax-lineage-'));
Object.assign(process.env, { HOME: scratch, SKILLWAX_HOME: join(scratch, 'home') });
try {
  await accuracy(samples, scratch, values.against.split(',').filter(Boolean), values.list ?? false);
  if (Number(values.packets) > 0) await lookUpCost(samples, scratch, Number(values.packets));
} finally {
  rmSync(scratch, { recursive: true });
}
