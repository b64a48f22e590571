import type { PacketFile } from '../../model.ts';
import type { Budget } from '../../packet/budget.ts';
import type { Text } from '../text/text.ts';
import type { AutoRun } from './auto-run.ts';
import { forgivingInterpretation } from './interpretations.ts';
import { parseJob } from './parse-job.ts';
import { findRepairs } from './quoting.ts';
import type { Tree } from './tree.ts';
import { type Problem, parseYaml } from './yaml-tree.ts';

export type ConfigInspector = (text: Text, root: Tree, run: AutoRun) => void | Promise<void>;

/** A smaller file's tree is gone before it matters. */
const LARGE = 256 * 1024;
/** What a tree can take in memory for each character. */
const TREE_BYTES = { json: 50, yaml: 500 };

/** Parses a configuration file and inspects it. One that cannot be parsed is reported, and all of it counts as run. */
export async function inspectConfigFile(file: PacketFile, inspector: ConfigInspector, run: AutoRun): Promise<void> {
  await run.inspection.attempt(file.path, async () => {
    const text = run.files.asLoaded(file);
    const { root, error } = await parse(text, run.inspection.budget);
    if (error) {
      text.add('autorun.unreadable', error, error.message);
      run.markWhole(text);
    }
    if (root) await inspector(text, root, run);
  });
}

async function parse(
  { path, content }: Text,
  budget: Budget,
): Promise<{ root: Tree | undefined; error: Problem | undefined }> {
  const isYaml = /\.ya?ml$/i.test(path);
  if (content.length > LARGE) budget.keep(path, content.length * TREE_BYTES[isYaml ? 'yaml' : 'json']);
  const job = parseJob(content.length, path, budget);
  if (!isYaml) return (await import('./json-tree.ts')).parseJson(content, job);
  const { root, errors } = parseYaml(content, job);
  if (errors.length === 0) return { root, error: undefined };
  const interpretation = forgivingInterpretation(
    content,
    0,
    findRepairs(content, { start: 0, end: content.length }, job),
    job,
  );
  return { root: interpretation.root, error: interpretation.parser === 'repaired' ? undefined : errors[0] };
}
