/** npx tsx bench/lineage.ts CORPORA [--list] [--packets N]: how well --known finds copies, and what a look-up costs. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { accuracy } from './lineage/accuracy.ts';
import { lookUpCost } from './lineage/look-up.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { list: { type: 'boolean' }, packets: { type: 'string', default: '50000' } },
});
const [corpora] = positionals;
if (corpora === undefined) throw new Error('name the folder of the corpora');
const scratch = mkdtempSync(join(tmpdir(), 'skillwax-lineage-'));
Object.assign(process.env, { HOME: scratch, SKILLWAX_HOME: join(scratch, 'home') });
try {
  await accuracy(corpora, scratch, values.list ?? false);
  if (Number(values.packets) > 0) await lookUpCost(corpora, scratch, Number(values.packets));
} finally {
  rmSync(scratch, { recursive: true });
}
