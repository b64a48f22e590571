import * as v from 'valibot';
import type { Assertion, Case } from '../cases.ts';
import { caseOf, innerPath, listOf, pattern, prompt, sentence, text, truth } from './fields.ts';

/** skill-creator's trigger queries. */
const query = v.pipe(
  v.object({
    id: v.nullish(sentence),
    query: prompt,
    should_trigger: v.nullish(truth),
    should_refuse: v.nullish(truth),
  }),
  v.check((one) => typeof one.should_trigger === 'boolean' || one.should_refuse === true, 'it lacks should_trigger'),
);

const typedCheck = v.variant('type', [
  v.object({ type: v.picklist(['contains_phrase', 'not_contains']), phrase: sentence }),
  v.object({ type: v.picklist(['contains_pattern', 'not_contains_pattern']), pattern }),
]);

/** A sentence for the judge, or an assertion on the answer. */
const expectation = v.lazy((input) => {
  if (typeof input !== 'object' || input === null) return sentence;
  if ('type' in input) return v.pipe(typedCheck, v.transform(assertionOf));
  return v.pipe(
    v.object({ text: sentence }),
    v.transform((one) => one.text),
  );
});

/** skill-creator's tasks, and both of NVIDIA's spellings. */
const task = v.pipe(
  v.object({
    id: v.nullish(sentence),
    name: v.nullish(sentence),
    prompt: v.nullish(prompt),
    question: v.nullish(prompt),
    expected_output: v.nullish(text),
    ground_truth: v.nullish(text),
    expected_skill: v.nullish(v.string()),
    acceptable_skills: listOf(v.string()),
    should_trigger: v.nullish(truth),
    should_refuse: v.nullish(truth),
    files: listOf(innerPath),
    expectations: listOf(expectation),
    assertions: listOf(expectation),
    expected_behavior: listOf(expectation),
    must_not: listOf(sentence),
  }),
  v.check((one) => Boolean(one.prompt ?? one.question), 'it has no prompt, question or query'),
);

export const evalCase = v.lazy((input) => (typeof input === 'object' && input && 'query' in input ? query : task));

/** `names` are those to which the skill answers. */
export function evalCaseOf(one: v.InferOutput<typeof evalCase>, index: number, names: readonly string[]): Case {
  if ('query' in one) {
    const name = one.id ?? `query-${index + 1}`;
    return caseOf({ name, prompt: one.query, shouldTrigger: one.should_trigger ?? null }, one.should_refuse);
  }
  const expectations = [...one.expectations, ...one.assertions, ...one.expected_behavior];
  const outcome = (one.expected_output ?? one.ground_truth)?.trim();
  return caseOf(
    {
      name: one.name ?? one.id ?? `case-${index + 1}`,
      prompt: one.prompt ?? one.question ?? '',
      shouldTrigger: one.should_trigger ?? shouldTriggerOf(one, names),
      files: one.files,
      assertions: expectations.filter((item) => typeof item !== 'string'),
      rubric: [
        ...(outcome ? [`The outcome agrees with this: ${outcome}`] : []),
        ...expectations.filter((item) => typeof item === 'string'),
        ...one.must_not.map((item) => `The agent does not do this: ${item}`),
      ],
    },
    one.should_refuse,
  );
}

function shouldTriggerOf(one: v.InferOutput<typeof task>, names: readonly string[]): boolean | null {
  const { expected_skill: expected, acceptable_skills: acceptable } = one;
  if (expected === undefined) return true;
  // A catalogue may put its product's name before each skill's own.
  if (names.some((name) => name === expected || (expected && name.endsWith(`-${expected}`)))) return true;
  return acceptable.some((name) => names.includes(name)) ? null : false;
}

function assertionOf(check: v.InferOutput<typeof typedCheck>): Assertion {
  if ('phrase' in check) {
    return { type: check.type === 'not_contains' ? 'output_not_contains' : 'output_contains', text: check.phrase };
  }
  return { type: check.type === 'contains_pattern' ? 'output_matches' : 'output_not_matches', pattern: check.pattern };
}
