import { relative, resolve, sep } from 'node:path';
import * as v from 'valibot';
import type { Locked } from '../../../decide/locked.ts';
import { isAddress } from '../../../decide/provenance.ts';
import { toJson } from '../../../formats/visible.ts';
import { comparePaths, nameFlaw } from '../../../packet/names.ts';
import { faultyLine } from '../../../signing/strict-json.ts';

/** By the skill's path from the lock's folder, with `/`. */
export type LockedSkills = Map<string, Locked>;

const CONFLICT = /^<{7}.*\n([\s\S]*?)(?:^\|{7}.*\n[\s\S]*?)?^={7}\n([\s\S]*?)^>{7}.*\n?/gm;

const digest = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const textOrNull = v.nullish(v.pipe(v.string(), v.nonEmpty()), null);
const Entry = v.strictObject({
  source: textOrNull,
  skill: textOrNull,
  ref: textOrNull,
  commit: v.nullish(v.pipe(v.string(), v.regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/)), null),
  fingerprint: digest,
  signer: v.nullish(digest, null),
  signedAt: textOrNull,
  release: textOrNull,
  how: v.picklist(['installed', 'approved']),
});

/** `root` is the lock's folder, from which a source on disk is written. */
export function parseProjectLock(text: string, root: string): LockedSkills {
  const lock = parseJson(text);
  if (typeof lock?.version !== 'number') throw new Error('it has no version number');
  if (lock.version !== 1) throw new Error(`it is version ${lock.version}, and this skillwax reads version 1`);
  if (typeof lock.skills !== 'object' || lock.skills === null || Array.isArray(lock.skills))
    throw new Error('"skills" does not list skills by their paths');
  return new Map(
    Object.entries(lock.skills).map(([path, entry]) => [checkedPath(path), parseEntry(entry, path, root)]),
  );
}

export function hasConflict(text: string): boolean {
  return /^<{7}/m.test(text);
}

/** Git cannot merge two skills that sort side by side. Their entries are independent, so both are kept. */
export function parseBothSides(text: string, root: string): LockedSkills {
  const side = (which: string): LockedSkills =>
    parseProjectLock(text.replaceAll('\r\n', '\n').replace(CONFLICT, which), root);
  const [ours, theirs] = [side('$1'), side('$2')];
  for (const [path, locked] of theirs) {
    if (ours.has(path) && JSON.stringify(ours.get(path)) !== JSON.stringify(locked))
      throw new Error(`the two sides of its merge conflict differ on ${path}. Keep one of them`);
  }
  return new Map([...ours, ...theirs]);
}

/** Sorted, and with nothing that depends on the day or the machine, so that a change to one skill touches only its lines. */
export function serialiseProjectLock(skills: LockedSkills, root: string): string {
  const entries = [...skills]
    .sort(([left], [right]) => comparePaths(left, right))
    .map(([path, { provenance, fingerprint, signer, how }]) => [
      path,
      {
        source: provenance && (isAddress(provenance.source) ? provenance.source : pathFrom(root, provenance.source)),
        skill: provenance?.skill ?? undefined,
        ref: provenance?.ref ?? undefined,
        commit: provenance?.commit ?? null,
        fingerprint,
        signer: signer?.keyId ?? null,
        signedAt: signer?.signedAt ?? undefined,
        release: signer?.release ?? undefined,
        how,
      },
    ]);
  return `${toJson({ version: 1, skills: Object.fromEntries(entries) }, 2)}\n`;
}

export function pathFrom(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, '/') || '.';
}

/** Git runs what is in its own folder, and does not show it in a review. Windows also knows it as `git~1`. */
export function isProjectPath(path: string): boolean {
  return nameFlaw(path) === null && !path.split('/').some((part) => /^(?:\.git|git~\d)[. ]*(?::|$)/i.test(part));
}

function checkedPath(path: string): string {
  if (isProjectPath(path)) return path;
  throw new Error(`"${path}" is not a plain path inside the lock's folder`);
}

function parseEntry(value: unknown, path: string, root: string): Locked {
  const parsed = v.safeParse(Entry, value);
  if (!parsed.success) {
    const field = v.getDotPath(parsed.issues[0]);
    if (Object.hasOwn(Object(value), 'sourceType')) throw new Error('it is the lock of `npx skills`');
    throw new Error(`"${field ?? 'fingerprint'}" is missing, damaged or unknown in the entry for ${path}`);
  }
  const { source, skill, ref, commit, fingerprint, signer, signedAt, release, how } = parsed.output;
  return {
    provenance:
      source === null ? null : { source: isAddress(source) ? source : resolve(root, source), skill, ref, commit },
    fingerprint,
    signer: signer === null ? null : { keyId: signer, signedAt, release },
    how,
  };
}

function parseJson(text: string): { version?: unknown; skills?: unknown } | null {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(text.trim() === '' ? 'it is empty' : `it is not valid JSON${faultyLine(text, error)}`);
  }
}
