import { SkillwaxError } from '../../model.ts';
import {
  createKeyFiles,
  enclosingPacket,
  isPresent,
  type KeyPaths,
  keyPaths,
  newKeyPair,
} from '../../node/keys/key-files.ts';
import type { NewKey } from '../../report/key-text.ts';
import { timestampOf } from '../../signing/fields.ts';
import type { PublicKey, Signer } from '../../signing/keys.ts';
import { NO_TRUST, type Role, type Trust } from '../../signing/trust.ts';
import { identityNameFault, reasonFault, serialiseTrustFile } from '../../signing/trust-file.ts';
import { type Predecessor, predecessorAt } from './predecessor.ts';

export interface KeygenOptions {
  name?: string | undefined;
  out: string;
  type: 'ed25519' | 'p256';
  role?: Role[] | undefined;
  /** The old key's file: the private key, or the public one if that is all that is left. */
  replaces?: string | undefined;
  leaked?: boolean | undefined;
  reason?: string | undefined;
}

export interface KeyPrompts {
  openOldKey(path: string): Promise<Signer>;
  /** Null leaves the key unencrypted. */
  newPassphrase(): Promise<string | null>;
}

const LEAKED = 'This key leaked. Others may be signing with it.';

export async function keygen(options: KeygenOptions, prompts: KeyPrompts): Promise<NewKey> {
  const { out, type, replaces, leaked, reason = LEAKED } = options;
  requireUsable(options);
  const paths = keyPaths(out);
  requirePlaceForKey(paths);
  const old = replaces === undefined ? null : await predecessorAt(replaces, leaked ? reason : null, prompts.openOldKey);
  const name = nameFor(options, old);
  const passphrase = await prompts.newPassphrase();
  const { publicKey, privatePem } = await newKeyPair(type, passphrase);
  const identity = serialiseTrustFile(identityFile(name, options.role, publicKey, old));
  createKeyFiles(paths, { privateKey: privatePem, publicKey: publicKey.pem, identity });
  return { name, keyId: publicKey.id, paths, isEncrypted: passphrase !== null, replaced: old };
}

function requireUsable({ out, replaces, leaked, reason }: KeygenOptions): void {
  const fault = [
    /(?:^|[\\/])\.{0,2}$/.test(out) && '--out needs a start for the file names, such as keys/studio',
    leaked && replaces === undefined && '--leaked needs --replaces, with the key that leaked',
    reason !== undefined && (leaked ? reasonFault(reason) : '--reason needs --leaked'),
  ].find(Boolean);
  if (fault) throw new SkillwaxError('usage', fault);
}

/** Runs before a passphrase is asked for, so that no one types it twice for nothing. */
export function requirePlaceForKey(paths: KeyPaths): void {
  const taken = Object.values(paths).find(isPresent);
  if (taken)
    throw new SkillwaxError('usage', `${taken} already exists, and is never overwritten. Choose another --out`);
  const packet = enclosingPacket(paths.privateKey);
  if (packet) {
    throw new SkillwaxError('usage', `the key would ship with the skill in ${packet}. Choose an --out outside it`);
  }
}

function nameFor(options: KeygenOptions, old: Predecessor | null): string {
  const name = options.name?.trim() ?? old?.identity?.name;
  if (name === undefined) throw new SkillwaxError('usage', 'give --name: your name or studio, as buyers know it');
  const fault = identityNameFault(name);
  if (fault) throw new SkillwaxError('usage', fault);
  return name;
}

/** The old key is listed even when it is revoked, so that a skill pinned to it can be updated under the new one. */
function identityFile(name: string, roles: Role[] | undefined, key: PublicKey, old: Predecessor | null): Trust {
  const identity = {
    name,
    roles: roles ?? old?.identity?.roles ?? ['publisher'],
    keys: [key, ...(old?.keys ?? [])],
    roots: old?.identity?.roots ?? [],
  };
  if (!old) return { ...NO_TRUST, identities: [identity] };
  return { identities: [identity], revoked: old.revoked, changedAt: timestampOf(new Date()) };
}
