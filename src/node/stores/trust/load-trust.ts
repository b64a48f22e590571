import { existsSync } from 'node:fs';
import { utf8 } from '../../../formats/text.ts';
import { SkillwaxError } from '../../../model.ts';
import { parseDigest } from '../../../signing/expect.ts';
import { type PublicKey, parsePublicKeys } from '../../../signing/keys.ts';
import { joinRevoked, type Trust } from '../../../signing/trust.ts';
import { parseRoots, parseTrustFile } from '../../../signing/trust-file.ts';
import type { VerifyOptions } from '../../../signing/verify.ts';
import { readNamedFile } from '../../fs/files.ts';
import { nodeCrypto } from '../../keys/node-crypto.ts';
import { readText, textOf } from '../../keys/read-text.ts';
import { readTrustStore } from './store.ts';

const DER_SEQUENCE = 0x30;

/** Trust given for one call. The names are those of the command line's options. */
export interface TrustInputs {
  /** Trust files, added to the store. */
  trust?: readonly string[] | undefined;
  /** Publishers' keys: files, or the text of a key. With this or the next two, no other publisher counts. */
  key?: readonly string[] | undefined;
  keyId?: readonly string[] | undefined;
  rootCert?: readonly string[] | undefined;
  screenerKey?: readonly string[] | undefined;
}

export interface VerifyInputs extends TrustInputs {
  /** The fingerprint that the files must have. */
  expect?: string | undefined;
  /** Files of screening records kept outside the packet. */
  attestation?: readonly string[] | undefined;
}

/** Reads the trust store and every file that the options name. */
export function loadVerifyOptions(inputs: VerifyInputs = {}): VerifyOptions {
  return {
    expect: inputs.expect === undefined ? undefined : parseDigest(inputs.expect),
    trust: loadTrust(inputs),
    attestations: inputs.attestation?.map(readRecords),
    now: new Date(),
    crypto: nodeCrypto,
  };
}

/** The user's store, with what this call adds. The store's revocations always apply. */
export function loadTrust(inputs: TrustInputs = {}): Trust {
  const { trust = [], key = [], keyId = [], rootCert = [], screenerKey = [] } = inputs;
  const store = readTrustStore();
  const all = [store, ...trust.map(readTrustFile)];
  const required = {
    keys: key.flatMap(readPublicKeys),
    keyIds: keyId.map((pasted) => parseDigest(pasted, 'a key id')),
    roots: rootCert.flatMap(readRoots),
  };
  return {
    ...store,
    identities: all.flatMap(({ identities }) => identities),
    revoked: joinRevoked(all.map(({ revoked }) => revoked)),
    screenerKeys: screenerKey.flatMap(readPublicKeys),
    ...(key.length + keyId.length + rootCert.length > 0 && { required }),
  };
}

export function readRecords(path: string): Uint8Array {
  return utf8(readText(path, 'the screening records'));
}

export function readTrustFile(path: string): Trust {
  return trustIn(readNamedFile(path, 'the trust file'), path);
}

export function trustIn(bytes: Uint8Array, path: string): Trust {
  const trust = parseTrustFile(bytes, path);
  for (const { roots } of trust.identities) requireCertificates(roots, path);
  return trust;
}

/** From a PEM, `.pub` or identity file, or from a key's own text. */
export function readPublicKeys(given: string): PublicKey[] {
  const isKeyText = /^\s*(?:-----BEGIN |(?:ssh|ecdsa|sk)-\S+\s+AAAA)/.test(given) && !existsSync(given);
  if (isKeyText) return parsePublicKeys(given, 'the key given');
  if (/^[0-9a-f]{64}$/i.test(given) && !existsSync(given)) {
    throw new SkillwaxError('usage', `${given} looks like a key id, which goes in --key-id`);
  }
  const bytes = readNamedFile(given, 'the key');
  const text = textOf(bytes, given);
  if (!isMeantAsTrustFile(text)) return parsePublicKeys(text, given);
  const { identities, revoked } = trustIn(bytes, given);
  const keys = identities.flatMap((identity) => identity.keys).filter(({ id }) => !revoked.keys.includes(id));
  if (identities.length === 1 && keys.length > 0) return keys;
  throw new SkillwaxError('usage', `${given} is a trust file, which goes in --trust`);
}

/** One pasted with a comment or a code fence should be told that it is not JSON, and not that it is no PEM. */
export function isMeantAsTrustFile(text: string): boolean {
  return /^\s*[{[]/.test(text) || text.includes('"identities"');
}

function readRoots(path: string): string[] {
  return rootsIn(readNamedFile(path, 'the certificate'), path);
}

/** PEM, or one certificate in DER. */
export function rootsIn(bytes: Uint8Array, path: string): string[] {
  const roots = isDerCertificate(bytes)
    ? [Buffer.from(bytes).toString('base64')]
    : parseRoots(textOf(bytes, path), path);
  requireCertificates(roots, path);
  return roots;
}

export function isDerCertificate(bytes: Uint8Array): boolean {
  return bytes[0] === DER_SEQUENCE && (bytes[1] ?? 0) > 0x80;
}

function requireCertificates(roots: readonly string[], path: string): void {
  if (roots.every((root) => nodeCrypto.readCertificate(root))) return;
  throw new SkillwaxError('bad-key', `${path} holds a damaged certificate`);
}
