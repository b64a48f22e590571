import * as v from 'valibot';
import { SEVERITIES } from '../model.ts';
import { flowsSchema } from './compile-flows.ts';
import { LANGUAGES, PLACES, RAISERS, SCOPES } from './definitions.ts';
import { sayingsSchema, wordClassSchema } from './words.ts';

const words = v.pipe(v.string(), v.trim(), v.nonEmpty('must not be empty'));
const name = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9.-]*$/, 'use lower-case letters, digits, dots and hyphens'));
const severity = v.picklist(SEVERITIES);
const places = v.optional(v.array(v.picklist(PLACES)));
const pattern = v.pipe(v.string(), v.nonEmpty('must not be empty'));
const patterns = v.pipe(
  v.union([pattern, v.pipe(v.array(pattern), v.nonEmpty())], 'must be a pattern or a list of patterns'),
  v.transform((value) => [value].flat()),
);

const fact = v.strictObject({
  inspector: v.optional(words),
  match: v.optional(patterns),
  phrase: v.optional(patterns),
  from: v.optional(v.array(name)),
  'exact-case': v.optional(v.boolean()),
  languages: v.optional(v.array(v.picklist(LANGUAGES))),
  paths: v.optional(patterns),
  in: places,
  'not-in': places,
  value: v.optional(patterns),
  except: v.optional(patterns),
  after: v.optional(patterns),
  'not-after': v.optional(patterns),
  'not-before': v.optional(patterns),
  capability: v.optional(name),
  marks: v.optional(v.picklist(PLACES)),
  secret: v.optional(v.boolean()),
});

const clause = v.strictObject({
  name: v.optional(name),
  says: v.optional(sayingsSchema),
  all: v.optional(v.pipe(v.array(v.union([name, v.pipe(v.array(name), v.nonEmpty())])), v.nonEmpty())),
  none: v.optional(v.array(name)),
  scope: v.optional(v.picklist(SCOPES)),
  within: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  severity: v.optional(severity),
  message: v.optional(words),
});

const rule = v.strictObject({
  id: name,
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  kind: v.picklist(['security', 'format']),
  severity,
  title: words,
  why: words,
  fix: words,
  owasp: v.optional(v.pipe(v.string(), v.regex(/^AST(?:0[1-9]|10)$/, 'must be AST01 to AST10'))),
  message: v.optional(words),
  when: v.optional(v.array(clause)),
  'raised-by': v.optional(v.picklist(RAISERS)),
  'raise-in': places,
  'lower-in': places,
  'note-in': places,
});

export const ruleFileSchema = v.strictObject({
  format: v.literal(1, 'must be 1, the only rule format that this skillwax reads'),
  'rule-set': v.optional(words),
  'stands-alone': v.optional(v.boolean()),
  terms: v.optional(v.record(name, patterns)),
  words: v.optional(v.record(name, wordClassSchema)),
  facts: v.optional(v.record(name, fact)),
  flows: v.optional(flowsSchema),
  rules: v.optional(v.array(rule)),
  retired: v.optional(v.record(name, v.array(name))),
});

export type RuleFile = v.InferOutput<typeof ruleFileSchema>;
export type WrittenFact = v.InferOutput<typeof fact>;
export type WrittenRule = v.InferOutput<typeof rule>;
