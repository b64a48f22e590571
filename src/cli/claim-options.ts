import type { Command } from 'commander';
import { type Claims, SigningKey } from '../workflows/publish/signing-key.ts';
import { addPassphraseOption, loadSigner, type PassphraseFlags } from './key-options.ts';

export type SigningFlags = Claims & PassphraseFlags;

/** What a publisher's signature claims, and the passphrase to make it with. */
export function addClaimOptions(command: Command): Command {
  return addPassphraseOption(command)
    .option('--publisher <name>', 'the name to sign as (default: that in the identity file beside the key)')
    .option('--release <version>', 'a version to record in the signature, such as 1.2.0');
}

/** For several targets the key is opened first, since a wrong passphrase would fail every one. */
export async function signingKeyFor(
  path: string,
  flags: SigningFlags,
  targets: readonly string[],
): Promise<SigningKey> {
  const key = new SigningKey(path, flags, () => loadSigner(path, flags));
  if (targets.length > 1) await key.open();
  return key;
}
