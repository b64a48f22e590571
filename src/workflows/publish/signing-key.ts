import { type Packet, SkillwaxError } from '../../model.ts';
import { identityFileBeside } from '../../node/keys/identity-beside.ts';
import { readTrustStore } from '../../node/stores/trust/store.ts';
import { SIGNATURE_FILE } from '../../packet/names.ts';
import { isInFuture, timestampOf } from '../../signing/fields.ts';
import type { Signer } from '../../signing/keys.ts';
import { signPacket } from '../../signing/statement.ts';
import { holdsKey } from '../../signing/trust.ts';
import { identityNameFault } from '../../signing/trust-file.ts';

export interface Claims {
  /** By default, the name in the identity file beside the key. */
  publisher?: string | undefined;
  release?: string | undefined;
}

export interface NewSignature {
  file: { path: string; bytes: Uint8Array; executable: false };
  keyId: string;
  release: string | null;
}

/** A publisher's key for one run. It is opened when first needed and only once, so a passphrase is asked for once. */
export class SigningKey {
  readonly path: string;
  readonly #claims: Claims;
  readonly #load: () => Promise<Signer>;
  #signer: Signer | undefined;

  constructor(path: string, claims: Claims, load: () => Promise<Signer>) {
    const fault = [claims.publisher, claims.release].map((claim) => claim && identityNameFault(claim)).find(Boolean);
    if (fault) throw new SkillwaxError('usage', fault);
    this.path = path;
    this.#claims = claims;
    this.#load = load;
  }

  async open(): Promise<Signer> {
    this.#signer ??= unlessRevoked(await this.#load(), this.path);
    return this.#signer;
  }

  /** `earlierRelease` is recorded when the user named none. */
  async sign(packet: Packet, earlierRelease?: string): Promise<NewSignature> {
    const signer = await this.open();
    const keyId = signer.publicKey.id;
    const { publisher = nameBeside(this.path, keyId), release = earlierRelease } = this.#claims;
    const bytes = signPacket(packet, signer, { publisher, signedAt: signingTime(), version: release });
    return { file: { path: SIGNATURE_FILE, bytes, executable: false }, keyId, release: release ?? null };
  }
}

function unlessRevoked(signer: Signer, path: string): Signer {
  const { id } = signer.publicKey;
  if (!readTrustStore().revoked.keys.includes(id)) return signer;
  throw new SkillwaxError('refused', [
    `not signed: your trust store has revoked ${path} (key id ${id}).`,
    `Sign with the key that replaced it. To make one, run: skillwax keygen --replaces ${path} --leaked --out NEW`,
  ]);
}

function nameBeside(keyPath: string, keyId: string): string {
  return identityFileBeside(keyPath, keyId)?.identities.find((identity) => holdsKey(identity, keyId))?.name ?? '';
}

/** Now, or `SOURCE_DATE_EPOCH` for a build that must be reproducible. */
function signingTime(): Date {
  const epoch = process.env.SOURCE_DATE_EPOCH;
  if (!epoch) return new Date();
  if (!/^\d{1,11}$/.test(epoch)) {
    throw new SkillwaxError('usage', `SOURCE_DATE_EPOCH must be whole seconds since 1970, and is "${epoch}"`);
  }
  const time = new Date(Number(epoch) * 1000);
  if (isInFuture(timestampOf(time), new Date())) {
    throw new SkillwaxError('usage', `SOURCE_DATE_EPOCH is ${timestampOf(time)}: a future signature does not verify`);
  }
  return time;
}
