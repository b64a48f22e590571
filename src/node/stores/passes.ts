// The load hook's memory of what passed. It saves time and nothing else: deleting it only causes a new scan.
import { hash } from 'node:crypto';
import { lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Packet } from '../../model.ts';
import { TOOL } from '../../tool.ts';
import { readNamedFile } from '../fs/files.ts';
import { skillwaxHome } from '../fs/home.ts';
import { packageFile } from '../fs/package-root.ts';
import type { LockEntry } from './lock/format.ts';
import { realPlace } from './lock/places.ts';

/** All that decides a check besides the copy and its record. Read it before the check, which may outlast a change. */
export function checkContext(): string {
  const allowlist = digestOf(join(skillwaxHome(), 'allowlist.yaml'), 'the allowlist');
  return JSON.stringify([
    TOOL.version,
    digestOf(packageFile('dist', 'rules-digest.txt'), "skillwax's own file"),
    digestOf(join(skillwaxHome(), 'trust.json'), 'the trust store'),
    allowlist,
    // Entries expire at midnight UTC.
    allowlist && new Date().toISOString().slice(0, 10),
  ]);
}

function digestOf(path: string, what: string): string | null {
  return lstatSync(path, { throwIfNoEntry: false }) ? hash('sha256', readNamedFile(path, what)) : null;
}

/** Every file counts, litter too, by its content: a file's size and time are the editor's to choose. */
export function passKey(
  packet: Pick<Packet, 'files' | 'flaws' | 'gaps'>,
  entry: LockEntry | null,
  context: string,
): string {
  const files = packet.files.map(({ path, sha256, executable }) => [path, sha256, executable]);
  return hash('sha256', JSON.stringify([context, files, packet.flaws, packet.gaps, entry]));
}

function passFile(path: string): string {
  return join(skillwaxHome(), 'passes', hash('sha256', realPlace(path)));
}

export function hasPassed(path: string, key: string): boolean {
  try {
    return readFileSync(passFile(path), 'latin1') === key;
  } catch {
    return false;
  }
}

export function rememberPass(path: string, key: string): void {
  try {
    mkdirSync(dirname(passFile(path)), { recursive: true, mode: 0o700 });
    writeFileSync(passFile(path), key, { mode: 0o600 });
  } catch {
    // Where the state folder is read-only, each load is scanned afresh.
  }
}
