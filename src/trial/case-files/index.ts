import { stripComments } from 'jsonc-parser';
import * as v from 'valibot';
import { SUTRAS_FILE } from '../../check/test-claim.ts';
import { savedText } from '../../formats/saved-text.ts';
import { utf8 } from '../../formats/text.ts';
import { readYamlFile } from '../../formats/yaml-file.ts';
import { type CaseFile, isTask, isTypedCommand } from '../cases.ts';
import { evalCase, evalCaseOf } from './evals.ts';
import { PLACEHOLDER } from './fields.ts';
import { sutrasFile } from './sutras.ts';

export const STARTER_FILE = 'evals/triggers.json';

/** Whether a skill's own file at this path is read for cases when none is named. */
export function isCaseFile(path: string): boolean {
  return path === SUTRAS_FILE || /^evals\/(?:evals|trigger[\w-]*|eval[_-]set)\.json$/.test(path);
}

/** Tells the format from the content. `names` are those to which the skill answers. */
export function readCaseFile(fileName: string, saved: Uint8Array, names: readonly string[]): CaseFile {
  // JSON is YAML, whose reader gives each error its line. It would take a comment for part of a key.
  const bytes = /\.jsonc?$/i.test(fileName) ? utf8(stripComments(savedText(saved), ' ')) : saved;
  const read = <Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> =>
    readYamlFile(fileName, bytes, schema).value;
  const { value: data, errorAt } = readYamlFile(fileName, bytes, v.unknown());
  const has = (key: string): boolean => typeof data === 'object' && data !== null && key in data;
  const evals = (list: v.InferOutput<typeof evalCase>[]): CaseFile => ({
    cases: list.map((one, index) => evalCaseOf(one, index, names)),
    settings: {},
  });
  const listed = v.array(evalCase);

  const parse = (): [file: CaseFile, casesAt: string[]] => {
    if (Array.isArray(data)) return [evals(read(listed)), []];
    if (has('bench') || fileName.endsWith(SUTRAS_FILE)) return [read(sutrasFile), ['bench', 'cases']];
    if (has('evals')) return [evals(read(v.object({ evals: listed })).evals), ['evals']];
    if (has('cases')) return [evals(read(v.object({ cases: v.array(v.pipe(notSutras, evalCase)) })).cases), ['cases']];
    if (['prompt', 'question', 'query'].some(has)) return [evals([read(evalCase)]), []];
    throw errorAt([], 'it holds no cases: expected a list, or the key "bench", "evals" or "cases"');
  };
  const [file, casesAt] = parse();
  const typed = file.cases.findIndex((one) => isTypedCommand(one.prompt) && !isTask(one));
  if (typed >= 0) {
    throw errorAt(
      [...casesAt, typed],
      'a prompt that starts with /name loads that skill, so it cannot test triggering',
    );
  }
  const cases = file.cases.map((one) => (isTypedCommand(one.prompt) ? { ...one, shouldTrigger: null } : one));
  return { ...file, cases };
}

/** Read as another format, such a case would lose its checks and pass. */
const notSutras = v.pipe(
  v.unknown(),
  v.check(
    (one) => !['assert', 'rubric', 'workspace'].some((key) => key in Object(one)),
    'a case with assert, rubric or workspace belongs under "bench:"',
  ),
);

/** In skill-creator's format for trigger queries. */
export function starterFile(name: string): string {
  const queries: [string, boolean][] = [
    [`a request that ${name} should take, in a user's own words`, true],
    ['the same need, without any word from the description', true],
    ['a long, untidy request in which the need is only one part', true],
    [`a request that shares words with the description, and that ${name} should leave alone`, false],
    ['a request that belongs to a neighbouring skill', false],
  ];
  const cases = queries.map(([query, fires]) => ({ query: `${PLACEHOLDER} ${query}`, should_trigger: fires }));
  return `${JSON.stringify(cases, null, 2)}\n`;
}
