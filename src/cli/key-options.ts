import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { visible } from '../formats/visible.ts';
import { SkillwaxError } from '../model.ts';
import { readText } from '../node/keys/read-text.ts';
import type { Signer } from '../signing/keys.ts';
import { canPrompt, tell } from './terminal.ts';

const EXIT_INTERRUPTED = 130;
const HOW_TO_GIVE = 'set SKILLWAX_PASSPHRASE, or pass --passphrase-file';

export interface PassphraseFlags {
  passphraseFile?: string | undefined;
}

/** There is no option for the passphrase itself: other users can read a command line. */
export function addPassphraseOption(command: Command): Command {
  return command.option('--passphrase-file <file>', "read the key's passphrase from this file's first line");
}

/** Opens a private key, asking for its passphrase only if it has one. */
export async function loadSigner(path: string, flags: PassphraseFlags): Promise<Signer> {
  const { readSigner } = await import('../node/keys/private-key.ts');
  const signer = await readSigner(path, async () => {
    const given = givenPassphrase(flags);
    if (given !== null) return given;
    if (!canPrompt()) throw new SkillwaxError('usage', `${path} needs its passphrase: ${HOW_TO_GIVE}`);
    return askUnseen(`Passphrase for ${visible(path)}: `);
  });
  const stats = statSync(path);
  if (process.platform !== 'win32' && stats.isFile() && (stats.mode & 0o077) !== 0) {
    tell(`other users can read ${path}. Run: chmod 600 ${path}`);
  }
  return signer;
}

export async function newPassphrase(flags: PassphraseFlags): Promise<string> {
  const given = givenPassphrase(flags);
  if (given !== null) return given;
  if (!canPrompt()) {
    throw new SkillwaxError('usage', `a key needs a passphrase: ${HOW_TO_GIVE}. For none, pass --no-passphrase`);
  }
  const typed = await askUnseen('Passphrase for the new key: ');
  if (typed === '') throw new SkillwaxError('usage', 'the passphrase is empty. For none, pass --no-passphrase');
  if (typed !== (await askUnseen('The same again: '))) throw new SkillwaxError('usage', 'the passphrases differ');
  return typed;
}

function givenPassphrase({ passphraseFile }: PassphraseFlags): string | null {
  if (passphraseFile === undefined) return process.env.SKILLWAX_PASSPHRASE || null;
  const [line] = readText(passphraseFile, 'the passphrase file').split(/[\r\n]/, 1);
  if (!line) throw new SkillwaxError('usage', `the first line of ${passphraseFile} is empty`);
  return line;
}

async function askUnseen(question: string): Promise<string> {
  const { createInterface } = await import('node:readline');
  // A terminal with no output: line editing works, and nothing is echoed.
  const lines = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  process.stderr.write(question);
  return new Promise((resolve, reject) => {
    lines.once('SIGINT', () => {
      lines.close();
      process.exit(EXIT_INTERRUPTED);
    });
    lines.once('close', () => {
      process.stderr.write('\n');
      reject(new SkillwaxError('usage', 'no passphrase was given'));
    });
    lines.once('line', (line) => {
      resolve(line);
      lines.close();
    });
  });
}
