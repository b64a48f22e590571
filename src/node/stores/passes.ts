// The load hook's memory of what passed. It saves time and nothing else: deleting it only causes a new scan.

import { hash } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { LockEntry } from '../../decide/record.ts';
import type { Limits, Packet } from '../../model.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { isClaudeMarker } from '../../packet/markers.ts';
import { TOOL } from '../../tool.ts';
import { readNamedFile } from '../fs/files.ts';
import { skillwaxHome } from '../fs/home.ts';
import { packageFile } from '../fs/package-root.ts';
import { realPlace } from './lock/places.ts';
import { ownAllowlistPath, policyFiles } from './policy-files.ts';

/** What a pass took from the policies. While their files are the same, so is this. */
export interface Basis {
  limits: Limits;
  /** The rule folders and allowlists that they name. */
  namedPaths: readonly string[];
}

const NO_POLICY: Basis = { limits: DEFAULT_LIMITS, namedPaths: [] };

/** All that decides a check besides the copy and its record. Read it before the check, which may outlast a change. */
export function checkContext(): string {
  const policies = policyFiles().map(({ path, role }) => [role, path, digestOf(path)]);
  const allowlist = digestOf(ownAllowlistPath());
  return JSON.stringify([
    TOOL.version,
    digestOf(packageFile('dist', 'rules-digest.txt')),
    digestOf(join(skillwaxHome(), 'trust.json')),
    policies,
    allowlist,
    // Allowlist entries expire at midnight UTC.
    (allowlist !== null || policies.length > 0) && new Date().toISOString().slice(0, 10),
  ]);
}

/** Adds the files that the policies name, which are known only once those have been read. */
export function withNamedFiles(context: string, { namedPaths }: Basis): string {
  return namedPaths.length === 0 ? context : JSON.stringify([context, namedPaths.map(digestOf)]);
}

/** Of a file, or of the YAML files under a folder. */
function digestOf(path: string): string | null {
  if (!lstatSync(path, { throwIfNoEntry: false })) return null;
  if (!statSync(path).isDirectory()) return hash('sha256', readNamedFile(path, 'the file'));
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => /\.ya?ml$/i.test(name));
  return hash('sha256', JSON.stringify(names.sort().map((name) => [name, digestOf(join(path, name))])));
}

/** Every file counts, litter too, by its content: a file's size and time are the editor's to choose. */
export function passKey(
  packet: Pick<Packet, 'files' | 'flaws' | 'gaps'>,
  entry: LockEntry | null,
  context: string,
): string {
  // Each session writes a marker of its own, which holds only numbers.
  const files = packet.files
    .filter((file) => file.role !== 'litter' || !isClaudeMarker(file))
    .map(({ path, sha256, executable }) => [path, sha256, executable]);
  return hash('sha256', JSON.stringify([context, files, packet.flaws, packet.gaps, entry]));
}

function passFile(path: string): string {
  return join(skillwaxHome(), 'passes', hash('sha256', realPlace(path)));
}

export function lastPass(path: string): { key: string; basis: Basis } | null {
  try {
    const { version, key, basis } = JSON.parse(readFileSync(passFile(path), 'utf8'));
    if (version !== 2 || (!basis && policyFiles().length > 0)) return null;
    return { key, basis: basis ?? NO_POLICY };
  } catch {
    return null;
  }
}

/** Without a basis, the pass counts only while no policy applies. */
export function rememberPass(path: string, key: string, basis?: Basis): void {
  try {
    mkdirSync(dirname(passFile(path)), { recursive: true, mode: 0o700 });
    writeFileSync(passFile(path), JSON.stringify({ version: 2, key, basis }), { mode: 0o600 });
  } catch {
    // Where the state folder is read-only, each load is scanned afresh.
  }
}
