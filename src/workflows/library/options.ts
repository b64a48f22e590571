import { SkillwaxError } from '../../model.ts';

const KINDS = {
  'a string': (value: unknown) => typeof value === 'string',
  'true or false': (value: unknown) => typeof value === 'boolean',
  'a number above 0': (value: unknown) => typeof value === 'number' && value > 0,
  'a whole number above 0': (value: unknown) => Number.isInteger(value) && Number(value) > 0,
  'a list of strings': (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
  "an archive's bytes, as a Uint8Array or Buffer": (value: unknown) => value instanceof Uint8Array,
};
type Shape = Record<string, keyof typeof KINDS>;

const [TEXT, LIST] = ['a string', 'a list of strings'] as const;
const SCAN: Shape = {
  rules: LIST,
  allowlist: LIST,
  policy: TEXT,
  known: LIST,
  secondRead: TEXT,
  secondReadUrl: TEXT,
  secondReadDryRun: 'true or false',
  secondReadMaxCost: 'a number above 0',
  secondReadMaxTokens: 'a whole number above 0',
  secondReadPrice: TEXT,
  secondReadSkip: LIST,
  secondReadJobs: 'a whole number above 0',
  secondReadTimeout: 'a number above 0',
};
const TRUST: Shape = { trust: LIST, rootCert: LIST, screenerKey: LIST, attestation: LIST };
const SHAPES = {
  scan: SCAN,
  verify: { expect: TEXT, key: LIST, keyId: LIST, ...TRUST },
  gate: {
    ...SCAN,
    ...TRUST,
    previous: "an archive's bytes, as a Uint8Array or Buffer",
    target: TEXT,
    key: TEXT,
    passphrase: TEXT,
  },
} satisfies Record<string, Shape>;

/** Plain JavaScript has no compiler to catch a misspelt `policy`, and without it the check would be a laxer one. */
export function checkOptions(call: keyof typeof SHAPES, options: unknown): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new SkillwaxError('usage', `the options of ${call} must be an object`);
  const shape = new Map(Object.entries<keyof typeof KINDS>(SHAPES[call]));
  for (const [name, value] of Object.entries(options)) {
    const kind = shape.get(name);
    if (!kind)
      throw new SkillwaxError('usage', `${call} has no option "${name}". It has: ${[...shape.keys()].join(', ')}`);
    if (value !== undefined && !KINDS[kind](value))
      throw new SkillwaxError('usage', `the option "${name}" of ${call} must be ${kind}`);
  }
}
