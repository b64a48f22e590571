import { sizeInWords } from '../../formats/words.ts';
import type { PacketFile } from '../../model.ts';
import type { Text } from '../text/text.ts';
import type { AutoRun } from './auto-run.ts';
import type { ParseBudget } from './parse-budget.ts';
import { findRepairs } from './quoting.ts';
import { forgivingReading } from './readings.ts';
import { type Tree, TreeTooLarge } from './tree.ts';
import { type Problem, parseYaml } from './yaml-tree.ts';

export type ConfigInspector = (text: Text, root: Tree, run: AutoRun) => void | Promise<void>;

const LARGEST_JSON = 4 * 1024 * 1024;
const LARGEST_YAML = 256 * 1024;

/** Parses a configuration file and inspects it. One that cannot be parsed is reported, and all of it counts as run. */
export async function inspectConfigFile(file: PacketFile, inspector: ConfigInspector, run: AutoRun): Promise<void> {
  await run.inspection.attempt(file.path, async () => {
    const text = run.files.asLoaded(file);
    const { root, error } = await parse(text, run.budget);
    if (error) {
      text.add('autorun.unreadable', error, error.message);
      text.mark('auto-run');
    }
    if (root) await inspector(text, root, run);
  });
}

async function parse(
  { path, content }: Text,
  budget: ParseBudget,
): Promise<{ root: Tree | undefined; error: Problem | undefined }> {
  const isYaml = /\.ya?ml$/i.test(path);
  const largest = isYaml ? LARGEST_YAML : LARGEST_JSON;
  if (content.length > largest) throw new TreeTooLarge(`over the limit of ${sizeInWords(largest)} for such a file`);
  budget.check();
  if (!isYaml) {
    budget.spendOnJson(content);
    return (await import('./json-tree.ts')).parseJson(content);
  }
  const { root, errors } = parseYaml(content, 0, budget);
  if (errors.length === 0) return { root, error: undefined };
  const reading = forgivingReading(content, 0, findRepairs(content, { start: 0, end: content.length }));
  return { root: reading.root, error: reading.parser === 'repaired' ? undefined : errors[0] };
}
