import { hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { type Packet, SkillwaxError } from '../model.ts';
import { declaredName } from '../packet/declared-name.ts';
import {
  contentFiles,
  fingerprintObstacles,
  fingerprintOf,
  type ManifestEntry,
  sha256Hex,
} from '../packet/manifest.ts';
import { ATTESTATIONS_FILE, GIT_FOLDER, nameFlaw, SIGNATURE_FILE } from '../packet/names.ts';
import { fromBase64, toBase64 } from './base64.ts';
import { STATEMENT_TYPE, sealStatement } from './bundle.ts';
import { Digest, Label, MAX_LABEL, Timestamp, timestampOf } from './fields.ts';
import { type PublicKey, publicKeyFromDer, type Signer } from './keys.ts';
import { parseStrictJson, shaped, Unusable } from './strict-json.ts';

const PREDICATE_TYPE = 'https://model_signing/signature/v1.0';
const PROFILE = 1;
export const UNNAMED = 'skill';
const WHAT = 'the signed statement';

export interface SignedFile extends ManifestEntry {
  executable: boolean;
}

/** What a publisher's signature says. */
export interface Statement {
  name: string;
  files: SignedFile[];
  /** Null in another tool's signature, which has no key, time or file modes. */
  profile: { key: PublicKey; publisher: string; signedAt: string; version: string | null } | null;
}

export interface SignOptions {
  /** The name that the signer claims. It may be empty. */
  publisher: string;
  signedAt: Date;
  version?: string | undefined;
}

/** The bytes of `skill.oms.sig`. The same packet, key and options give the same bytes. */
export function signPacket(packet: Packet, signer: Signer, { publisher, signedAt, version }: SignOptions): Uint8Array {
  const dirHash = requireFingerprint(packet);
  const files = contentFiles(packet);
  if (files.length === 0) throw new SkillwaxError('refused', 'there are no files to sign');
  if (Math.max(publisher.length, version?.length ?? 0) > MAX_LABEL) {
    throw new SkillwaxError('usage', `a publisher's name or a version may have at most ${MAX_LABEL} characters`);
  }
  const publicKey = toBase64(signer.publicKey.der);
  const profile = { profile: PROFILE, publisher, publicKey, signedAt: timestampOf(signedAt), version };
  const resources = files.map(({ path, sha256, executable }) => ({
    name: path,
    algorithm: 'sha256',
    digest: sha256,
    ...(executable && { annotations: { executable } }),
  }));
  const serialization = {
    method: 'files',
    hash_type: 'sha256',
    allow_symlinks: false,
    ignore_paths: [GIT_FOLDER, ATTESTATIONS_FILE, SIGNATURE_FILE],
  };
  const subject = {
    name: subjectName(packet),
    digest: { sha256: rootDigest(files), dirHash },
    annotations: { skill_signing: profile },
  };
  return sealStatement(
    {
      _type: STATEMENT_TYPE,
      subject: [subject],
      predicateType: PREDICATE_TYPE,
      predicate: { resources, serialization },
    },
    signer,
  );
}

export function requireFingerprint(packet: Packet): string {
  if (packet.fingerprint !== null) return packet.fingerprint;
  throw new SkillwaxError('refused', ['this packet cannot be signed:', ...fingerprintObstacles(packet)]);
}

function subjectName(packet: Packet): string {
  return declaredName(packet) ?? packet.folderName ?? UNNAMED;
}

/** The hash of the files' hashes, in the order listed. It covers no names, which is why there is a fingerprint. */
function rootDigest(files: readonly ManifestEntry[]): string {
  return sha256Hex(hexToBytes(files.map(({ sha256 }) => sha256).join('')));
}

const Kind = v.object({ _type: v.literal(STATEMENT_TYPE), predicateType: v.string() });

const Method = v.object({
  subject: v.strictTuple([
    v.object({ annotations: v.optional(v.object({ skill_signing: v.optional(v.object({ profile: v.number() })) })) }),
  ]),
  predicate: v.object({
    serialization: v.object({ method: v.string(), hash_type: v.string(), allow_symlinks: v.optional(v.boolean()) }),
  }),
});

const Profile = v.object({ publisher: Label, publicKey: v.string(), signedAt: Timestamp, version: v.optional(Label) });

const Contents = v.object({
  subject: v.strictTuple([
    v.object({
      name: v.string(),
      digest: v.object({ sha256: Digest, dirHash: v.optional(Digest) }),
      annotations: v.optional(v.object({ skill_signing: v.optional(Profile) })),
    }),
  ]),
  predicate: v.object({
    resources: v.pipe(
      v.array(
        v.object({
          name: v.string(),
          algorithm: v.literal('sha256'),
          digest: Digest,
          annotations: v.optional(v.object({ executable: v.optional(v.boolean()) })),
        }),
      ),
      v.minLength(1),
    ),
  }),
});

export function parseStatement(payload: Uint8Array): Statement {
  const json = parseStrictJson(payload, WHAT);
  requireSupported(json);
  const { subject, predicate } = shaped(Contents, json, WHAT);
  const [{ name, digest, annotations }] = subject;
  const files = predicate.resources.map((resource) => ({
    path: resource.name.normalize('NFC'),
    sha256: resource.digest,
    executable: resource.annotations?.executable ?? false,
  }));
  requireSafeNames(files);
  const profile = annotations?.skill_signing;
  const fingerprintHolds = (!profile && !digest.dirHash) || digest.dirHash === fingerprintOf(files);
  if (digest.sha256 !== rootDigest(files) || !fingerprintHolds) {
    throw new Unusable('invalid', 'the signed digest is not that of the signed list of files');
  }
  if (!profile) return { name, files, profile: null };
  const key = publicKeyFromDer(fromBase64(profile.publicKey) ?? new Uint8Array());
  if (!key) throw new Unusable('invalid', `${WHAT} holds no usable public key`);
  const { publisher, signedAt, version = null } = profile;
  return { name, files, profile: { key, publisher, signedAt, version } };
}

function requireSupported(json: unknown): void {
  const { predicateType } = shaped(Kind, json, WHAT);
  if (predicateType !== PREDICATE_TYPE) {
    if (!predicateType.startsWith('https://model_signing/'))
      throw new Unusable('invalid', `${WHAT} is of another type`);
    throw new Unusable('unsupported', 'it uses another version of the Model Signing format');
  }
  const { subject, predicate } = shaped(Method, json, WHAT);
  const { method, hash_type, allow_symlinks } = predicate.serialization;
  if (method !== 'files') throw new Unusable('unsupported', 'it hashes files in shards');
  if (hash_type !== 'sha256') throw new Unusable('unsupported', 'it uses a hash other than SHA-256');
  if (allow_symlinks) throw new Unusable('unsupported', 'it allows links');
  if ((subject[0].annotations?.skill_signing?.profile ?? PROFILE) !== PROFILE) {
    throw new Unusable('unsupported', 'it was made by a newer skillwax');
  }
}

function requireSafeNames(files: readonly SignedFile[]): void {
  const seen = new Set<string>();
  for (const { path } of files) {
    const fault = seen.has(path) ? 'it appears twice' : nameFlaw(path)?.detail;
    if (fault) throw new Unusable('invalid', `${WHAT} lists "${path.slice(0, MAX_LABEL)}": ${fault}`);
    seen.add(path);
  }
}
