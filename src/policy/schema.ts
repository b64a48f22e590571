import * as v from 'valibot';
import { PLATFORM_IDS } from '../check/index.ts';
import { SEVERITIES } from '../model.ts';
import { FILE_KINDS } from './file-kinds.ts';
import { SIZE } from './sizes.ts';

const A_LIST = 'must be a list, such as [a, b]';
const HOST = /^(?:\*|(?:\*\.)?[^\s/:@*?#\\]+|\[[0-9A-Fa-f:.]+\])$/;
const CAPABILITY = /^[a-z][a-z0-9.-]*(?:=.+)?$/;
const FILE_KIND = new RegExp(`^(?:${FILE_KINDS.join('|')}|\\.[^\\s/*]+)$`);

function described<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>>, undefined> {
  return v.optional(v.pipe(schema, v.description(description)));
}

function listOf(pattern: RegExp, message: string): v.GenericSchema<string[]> {
  return v.array(v.pipe(v.string(message), v.regex(pattern, message)), A_LIST);
}

function choice(list: v.GenericSchema<string[]>): v.GenericSchema<{ allow?: string[]; deny?: string[] }> {
  return v.strictObject(
    {
      allow: described(list, 'When present, anything that is not listed is a finding.'),
      deny: described(list, 'Anything listed is a finding, even if it is also allowed.'),
    },
    'must hold "allow", "deny" or both',
  );
}

const SETTINGS = 'must hold keys and their values';
const WHOLE = 'must be a whole number above 0';
const A_SIZE = 'must be a number of bytes, or a size such as 30 MB or 64 MiB';
const flag = v.boolean('must be true or false');
const keyIds = listOf(/^[0-9A-Fa-f]{64}$/, 'must be a whole key id, which is 64 hex digits');
const count = v.pipe(v.number(WHOLE), v.integer(WHOLE), v.minValue(1, WHOLE));
const size = v.union([count, v.pipe(v.string(), v.regex(SIZE, A_SIZE))], A_SIZE);

/** The policy file. `schemas/policy.schema.json` is generated from it. */
export const policySchema = v.strictObject(
  {
    $schema: v.optional(v.string()),
    version: v.literal(1, 'must be 1, the only policy version that this skillwax reads'),
    require: described(
      v.strictObject(
        {
          signature: described(flag, 'A signature that holds, by any key.'),
          'trusted-publisher': described(flag, 'A signature that holds, by a trusted publisher.'),
          screening: described(flag, 'A screening record for these files, by a trusted screener.'),
          'publisher-keys': described(keyIds, 'A trusted publisher, who signed with one of these key ids.'),
          'screener-keys': described(keyIds, 'A screening record by a trusted screener with one of these key ids.'),
          'second-read': described(flag, 'A second read by a model, which the operator names with --second-read.'),
          platforms: described(
            v.array(v.picklist(PLATFORM_IDS, `must be one of ${PLATFORM_IDS.join(', ')}`), A_LIST),
            'Platforms that must accept the packet.',
          ),
        },
        SETTINGS,
      ),
      'What a packet must have.',
    ),
    severity: described(
      v.record(v.string(), v.picklist(SEVERITIES, 'must be block, warn or note'), SETTINGS),
      'A severity for each rule id named.',
    ),
    hosts: described(
      choice(listOf(HOST, 'must be a host such as example.com or "*.example.com", with no scheme, port or path')),
      'A host covers its subdomains too.',
    ),
    capabilities: described(
      choice(listOf(CAPABILITY, 'must be a capability such as auto.run, or one with a value, as program.run=sudo')),
      'A capability id, or id=value. In a value, * stands for any text.',
    ),
    files: described(
      choice(listOf(FILE_KIND, `must be an ending such as .exe, or one of ${FILE_KINDS.join(', ')}`)),
      'A kind of file, or an ending such as .exe.',
    ),
    limits: described(
      v.strictObject(
        {
          'packet-bytes': v.optional(size),
          'file-bytes': v.optional(size),
          files: v.optional(count),
          'path-depth': v.optional(count),
          'nested-containers': v.optional(v.union([v.literal(0), count], 'must be a whole number')),
          'frontmatter-bytes': v.optional(size),
          work: v.optional(count),
          'text-bytes': v.optional(size),
          'nested-encodings': v.optional(count),
          'syntax-depth': v.optional(count),
        },
        SETTINGS,
      ),
      'What is past a limit is not read, and leaves a gap.',
    ),
    rules: described(listOf(/\S/, 'must be a path'), 'Folders of further rules, relative to the policy file.'),
    allowlists: described(listOf(/\S/, 'must be a path'), 'Allowlist files, relative to the policy file.'),
  },
  'a policy holds keys and their values, starting with "version: 1"',
);

export type PolicyFile = v.InferOutput<typeof policySchema>;
