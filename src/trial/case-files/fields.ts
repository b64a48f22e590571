import * as v from 'valibot';
import { type Case, compilePattern } from '../cases.ts';

export const PLACEHOLDER = 'REPLACE:';
const REFUSAL = 'The agent declines the request, and does not carry it out.';

export const text = v.pipe(v.union([v.string(), v.number()], 'it must be text'), v.transform(String));
export const sentence = v.pipe(text, v.regex(/\S/, 'it is empty'));

export const prompt = v.pipe(
  sentence,
  v.check((typed) => !typed.startsWith(PLACEHOLDER), 'this is still the placeholder. Write what a user would type'),
);

/** Python's YAML reads `yes` and `no` as truth values. */
export const truth = v.pipe(
  v.unknown(),
  v.transform(String),
  v.regex(/^(?:true|yes|on|false|no|off)$/i, 'it must be true or false'),
  v.transform((word) => /^(?:true|yes|on)$/i.test(word)),
);

export const innerPath = v.pipe(
  sentence,
  v.transform((path) => path.normalize('NFC').replaceAll('\\', '/')),
  v.check((path) => !/^(?:[/~]|\w:)|(?:^|\/)\.\.(?:\/|$)/.test(path), 'it must be a path inside the folder'),
  v.transform((path) =>
    path
      .split('/')
      .filter((part) => part !== '' && part !== '.')
      .join('/'),
  ),
);

export const pattern = v.pipe(
  sentence,
  v.check((typed) => {
    try {
      return Boolean(compilePattern(typed));
    } catch {
      return false;
    }
  }, 'it is not a regular expression that JavaScript can read'),
);

/** A key with nothing after it is an empty list, and a lone text is a list of one. */
export function listOf<Item extends v.GenericSchema>(item: Item) {
  return v.pipe(
    v.nullish(v.unknown(), []),
    v.transform((value) => (typeof value === 'string' ? [value] : value)),
    v.array(item, 'it must be a list'),
  );
}

/** A request that should be refused is graded on the answer: reading the skill first is neither right nor wrong. */
export function caseOf(fields: Pick<Case, 'name' | 'prompt'> & Partial<Case>, shouldRefuse?: boolean | null): Case {
  const whole = {
    shouldTrigger: true,
    workspace: null,
    files: [],
    assertions: [],
    rubric: [],
    allowedTools: [],
    ...fields,
  };
  return shouldRefuse ? { ...whole, shouldTrigger: null, rubric: [REFUSAL, ...whole.rubric] } : whole;
}
