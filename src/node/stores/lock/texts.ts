// The text of each recorded copy, so that `approve` can show changed words. Deleting it costs only that.
import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { LockEntry } from '../../../decide/record.ts';
import type { PacketFile } from '../../../model.ts';
import { skillwaxHome } from '../../fs/home.ts';
import { writeAtomic } from '../../fs/write-atomic.ts';
import { realPlace } from './places.ts';

const MOST_BYTES = 4 * 1024 * 1024;

function textsFile(location: string): string {
  return join(skillwaxHome(), 'texts', hash('sha256', realPlace(location)));
}

/** The smallest first, so that one large data file does not crowd out the instructions. */
export function keepTexts(location: string, files: readonly PacketFile[]): void {
  let room = MOST_BYTES;
  const texts = files
    .filter(({ bytes, role }) => role === 'content' && !bytes.includes(0))
    .sort((left, right) => left.bytes.length - right.bytes.length)
    .filter(({ bytes }) => {
      room -= bytes.length;
      return room >= 0;
    })
    .map(({ bytes }) => Buffer.from(bytes).toString('latin1'));
  try {
    mkdirSync(dirname(textsFile(location)), { recursive: true, mode: 0o700 });
    writeAtomic(textsFile(location), gzipSync(JSON.stringify({ version: 1, texts }), { level: 1 }), 0o600);
  } catch {
    // A full disk must not fail an install that has already been recorded.
  }
}

/** By path. Each is found by the hash in the entry, so a stale or altered store shows nothing wrong. */
export function recordedTexts({ location, files }: LockEntry): Map<string, Uint8Array> {
  const byHash = new Map(storedTexts(location).map((bytes) => [hash('sha256', bytes), bytes]));
  return new Map(
    files.flatMap(({ path, sha256 }) => {
      const bytes = byHash.get(sha256);
      return bytes ? [[path, bytes]] : [];
    }),
  );
}

function storedTexts(location: string): Uint8Array[] {
  try {
    const { texts } = JSON.parse(gunzipSync(readFileSync(textsFile(location))).toString());
    return texts.map((text: string) => Buffer.from(text, 'latin1'));
  } catch {
    return [];
  }
}

export function dropTexts(location: string): void {
  try {
    rmSync(textsFile(location), { force: true });
  } catch {
    // What stays is never read without an entry.
  }
}
