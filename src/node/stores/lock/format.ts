import { basename, isAbsolute } from 'node:path';
import type { LockEntry } from '../../../decide/record.ts';
import { savedText } from '../../../formats/saved-text.ts';
import { toJson } from '../../../formats/visible.ts';

/** An install or a removal that has begun. It is written before any folder is touched. */
export type Pending = {
  workFolder: string;
} & ({ entry: LockEntry } | { removes: string });

export interface Lock {
  version: 1;
  skills: LockEntry[];
  pending: Pending | null;
}

const WORK_FOLDER = /^\.skillwax-[0-9a-f]{12}$/;
const DIGEST = /^[0-9a-f]{64}$/;

type Check = (value: unknown) => boolean;
type Fields = Record<string, unknown>;

// Checked by hand: the load hook reads this file on every call, and has no time for a schema library.
const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const text: Check = (value) => typeof value === 'string';
const textWith =
  (test: (value: string) => boolean): Check =>
  (value) =>
    typeof value === 'string' && test(value);
const digest = textWith((value) => DIGEST.test(value));
const time = textWith((value) => !Number.isNaN(Date.parse(value)));
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const shaped =
  (checks: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && !faultIn(value, checks);

const listOf =
  (checks: Record<string, Check>): Check =>
  (value) =>
    Array.isArray(value) && value.every(shaped(checks));
const flag: Check = (value) => typeof value === 'boolean';
const files: Check = (value) => Array.isArray(value) && value.every((file) => text(file?.path) && digest(file.sha256));

const ENTRY: Record<keyof LockEntry, Check> = {
  location: textWith(isAbsolute),
  name: orNull(text),
  fingerprint: digest,
  how: (value) => value === 'installed' || value === 'approved',
  recordedAt: time,
  pin: shaped({
    keyId: orNull(digest),
    identity: orNull(text),
    signedAt: orNull(time),
    publicKey: optional(text),
    version: optional(orNull(text)),
  }),
  keyAccepted: flag,
  origin: orNull(
    shaped({ source: text, fingerprint: digest, ref: optional(text), plugin: optional(text), files: optional(files) }),
  ),
  adoptedFrom: optional(shaped({ source: text, skill: orNull(text), ref: orNull(text), commit: orNull(text) })),
  takeover: optional(
    shaped({
      screenerKeyId: digest,
      isKeyNamed: flag,
      entries: listOf({ rule: text, sha256: digest, fingerprint: digest, severity: text, reason: text }),
    }),
  ),
  files,
};

// Repair deletes the work folder, so nothing but a folder of our own naming may stand here.
const workFolder = textWith((path) => isAbsolute(path) && WORK_FOLDER.test(basename(path)));
const PENDING: Check = (value) =>
  shaped(
    isObject(value) && 'removes' in value
      ? { workFolder, removes: textWith(isAbsolute) }
      : { workFolder, entry: shaped(ENTRY) },
  )(value);

function faultIn(value: Fields, checks: Record<string, Check>): string | undefined {
  return Object.keys(checks).find((key) => !checks[key]?.(value[key]));
}

export function parseLock(bytes: Uint8Array): Lock {
  const lock = parseJson(bytes);
  if (!isObject(lock) || typeof lock.version !== 'number') throw new Error('it has no version number');
  if (lock.version !== 1) throw new Error(`it is version ${lock.version}, and this skillwax reads version 1`);
  if (!Array.isArray(lock.skills)) throw new Error('"skills" is not a list');
  for (const [index, entry] of lock.skills.entries()) {
    const fault = faultIn(isObject(entry) ? entry : {}, ENTRY);
    if (fault) throw new Error(`"${fault}" is missing or damaged in entry ${index + 1} of "skills"`);
  }
  if (!orNull(PENDING)(lock.pending)) throw new Error('"pending" is missing or damaged');
  return lock as unknown as Lock;
}

/** The parser's own message quotes the file, which holds names from packets. */
function parseJson(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(savedText(bytes));
  } catch {
    throw new Error(bytes.length === 0 ? 'it is empty' : 'it is not valid JSON');
  }
}

export function serialiseLock(lock: Lock): string {
  return `${toJson(lock, 2)}\n`;
}
