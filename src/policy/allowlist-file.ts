import * as v from 'valibot';
import { readYamlFile } from '../formats/yaml-file.ts';
import { type AllowlistEntry, SEVERITIES } from '../model.ts';

const digest = v.pipe(
  v.string('must be 64 hex digits, in quotes'),
  v.trim(),
  v.regex(/^[0-9a-fA-F]{64}$/, 'must be 64 hex digits'),
  v.toLowerCase(),
);
const words = v.pipe(v.string('must be text'), v.trim(), v.nonEmpty('must not be empty'));
const DAY = 'must be a day, as YYYY-MM-DD';

const entry = v.strictObject(
  {
    rule: words,
    sha256: digest,
    reason: words,
    severity: v.optional(v.picklist(SEVERITIES, 'must be block, warn or note')),
    fingerprint: v.optional(digest),
    expires: v.optional(v.pipe(v.string(DAY), v.check(isDay, DAY))),
    path: v.optional(v.string('must be text')),
    packet: v.optional(v.string('must be text')),
    date: v.optional(v.pipe(v.string(DAY), v.check(isDay, DAY))),
    reviewer: v.optional(words),
    lines: v.optional(v.array(v.string('must be text, in quotes'), 'must be a list')),
  },
  'must have a rule, a sha256 and a reason',
);

const allowlistSchema = v.strictObject(
  {
    version: v.literal(1, 'must be 1, the only allowlist version that this skillwax reads'),
    entries: v.nullable(v.array(entry, 'must be a list'), []),
  },
  'an allowlist has the keys "version" and "entries"',
);

/** Every entry, expired or not. An entry for a rule that no longer exists matches nothing, so old lists keep opening. */
export function readAllowlist(name: string, bytes: Uint8Array): AllowlistEntry[] {
  return readYamlFile(name, bytes, allowlistSchema).value.entries;
}

export function isDay(text: string): boolean {
  const time = Date.parse(text);
  // Date.parse rolls 30 February over into March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}
