import * as v from 'valibot';
import { type CaseFile, MODEL_NAME, MOST_RUNS } from '../cases.ts';
import { caseOf, innerPath, listOf, pattern, prompt, sentence, truth } from './fields.ts';

const between = (least: number, most: number) => {
  const message = `it must be a number from ${least} to ${most}`;
  const typed = v.pipe(v.string(), v.decimal(message), v.transform(Number));
  return v.pipe(v.union([v.number(), typed], message), v.minValue(least, message), v.maxValue(most, message));
};
const seconds = between(1, 86_400);
const model = v.pipe(v.string(), v.regex(MODEL_NAME, "it must be one model's id"));

const assertion = v.variant('type', [
  v.strictObject({ type: v.picklist(['output_contains', 'output_not_contains']), text: sentence }),
  v.strictObject({ type: v.picklist(['output_matches', 'output_not_matches']), pattern }),
  v.strictObject({ type: v.picklist(['file_exists', 'file_unchanged']), path: innerPath }),
  v.strictObject({ type: v.literal('file_contains'), path: innerPath, text: sentence }),
  v.strictObject({ type: v.literal('command_succeeds'), run: sentence, timeout: v.nullish(seconds, 120) }),
  v.strictObject({ type: v.picklist(['tool_called', 'tool_not_called']), tool: sentence }),
]);

const benchCase = v.strictObject({
  name: v.nullish(sentence),
  description: v.nullish(v.string()),
  prompt,
  workspace: v.nullish(innerPath),
  should_trigger: v.optional(truth, true),
  should_refuse: v.nullish(truth),
  assert: listOf(assertion),
  rubric: listOf(sentence),
  allowed_tools: listOf(sentence),
});

const bench = v.strictObject({
  baseline: v.nullish(model),
  models: listOf(model),
  judge: v.nullish(model),
  runs: v.nullish(v.pipe(between(1, MOST_RUNS), v.integer('it must be a whole number'))),
  max_regression: v.nullish(between(0, 1)),
  max_cost: v.nullish(between(0, 1e6)),
  timeout: v.nullish(seconds),
  allowed_tools: listOf(sentence),
  cases: listOf(benchCase),
});

/** The `bench` of `sutras.yaml`. */
export const sutrasFile = v.pipe(
  v.object({ bench: v.nullish(bench, {}) }),
  v.transform(
    ({ bench: given }): CaseFile => ({
      cases: given.cases.map((one, index) =>
        caseOf(
          {
            name: one.name ?? `case-${index + 1}`,
            prompt: one.prompt,
            shouldTrigger: one.should_trigger,
            workspace: one.workspace ?? null,
            assertions: one.assert,
            rubric: one.rubric,
            allowedTools: [...given.allowed_tools, ...one.allowed_tools],
          },
          one.should_refuse,
        ),
      ),
      settings: {
        models: given.models.length > 0 ? given.models : undefined,
        baseline: given.baseline ?? undefined,
        judge: given.judge ?? undefined,
        runs: given.runs ?? undefined,
        maxRegression: given.max_regression ?? undefined,
        maxCost: given.max_cost ?? undefined,
        timeout: given.timeout ?? undefined,
      },
    }),
  ),
);
