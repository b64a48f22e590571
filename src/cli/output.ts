import { once } from 'node:events';
import { accessSync, closeSync, constants, existsSync, openSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { savedText } from '../formats/saved-text.ts';
import { SkillwaxError } from '../model.ts';
import { fileError, readNamedFile } from '../node/fs/files.ts';
import { SKILL_FILE } from '../packet/layout.ts';
import { ATTESTATIONS_FILE, SIGNATURE_FILE } from '../packet/names.ts';
import { pemBlocks } from '../signing/pem.ts';

const PACKET_FILES = [SKILL_FILE.toLowerCase(), SIGNATURE_FILE, ATTESTATIONS_FILE];
const LARGEST_KEY = 64 * 1024;

export interface Output {
  /** Resolves when there is room for more, so that a slow reader does not fill memory. */
  write(text: string): Promise<void>;
  close(): void;
}

export function isStdout(path: string | undefined): path is undefined | '-' {
  return path === undefined || path === '-';
}

/** Stdout, or a file that is checked now and opened at the first write. It may not be one of the run's `inputs`. */
export function openOutput(path: string | undefined, inputs: readonly string[]): Output {
  if (isStdout(path)) return { write: writeStdout, close: () => {} };
  checkWritable(path, inputs);
  refuseIrreplaceable(path);
  let descriptor: number | undefined;
  return {
    async write(text) {
      try {
        descriptor ??= openSync(path, 'w');
        writeFileSync(descriptor, text);
      } catch (error) {
        throw fileError('write', path, error);
      }
    },
    close() {
      if (descriptor !== undefined) closeSync(descriptor);
    },
  };
}

async function writeStdout(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Fails before the work is done, not after it. */
export function checkWritable(path: string, inputs: readonly string[]): void {
  try {
    if (existsSync(path) && statSync(path).isDirectory()) throw new Error('it is a folder');
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw fileError('write', path, error);
  }
  const output = identityOf(path);
  if (output && inputs.some((input) => identityOf(input) === output)) {
    throw new SkillwaxError('usage', `${path} is also an input. Name another file to write`);
  }
}

/** An earlier report may be written over, even inside a packet. No report belongs in these. */
function refuseIrreplaceable(path: string): void {
  if (identityOf(path) === null) return;
  const isKey = statSync(path).size < LARGEST_KEY && isKeyFile(readNamedFile(path, 'the output'));
  if (!isKey && !PACKET_FILES.includes(basename(path).toLowerCase())) return;
  throw new SkillwaxError(
    'usage',
    `${path} is ${isKey ? 'a private key' : 'part of a skill'}. Name another file to write`,
  );
}

/** An earlier report can quote a key's first line, so further down only a whole block counts. */
function isKeyFile(bytes: Uint8Array): boolean {
  const text = savedText(bytes).trimStart();
  return pemBlocks(text).some(({ label, der }) => label.endsWith('PRIVATE KEY') && (der || text.startsWith('-----')));
}

function identityOf(path: string): string | null {
  const stats = existsSync(path) ? statSync(path, { bigint: true }) : null;
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : null;
}
