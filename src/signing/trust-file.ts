import * as v from 'valibot';
import { savedText } from '../formats/saved-text.ts';
import { utf8 } from '../formats/text.ts';
import { toJson, visible } from '../formats/visible.ts';
import { type ErrorCode, SkillwaxError } from '../model.ts';
import { fromBase64, toBase64 } from './base64.ts';
import { Digest, Label, MAX_LABEL, Timestamp } from './fields.ts';
import { parsePublicKeys } from './keys.ts';
import { pemBlocks, toPem } from './pem.ts';
import { attempt, parseStrictJson, shaped, Unusable } from './strict-json.ts';
import { type Identity, ROLES, type Trust } from './trust.ts';

const VERSION = 2;
const AnyCaseDigest = v.pipe(v.string(), v.toLowerCase(), Digest);
const Digests = v.optional(v.array(AnyCaseDigest), []);
const Texts = v.optional(v.array(v.string()), []);
const Roles = v.pipe(v.array(v.picklist(ROLES)), v.minLength(1));
/** A bundle is checked when it is imported, so here it is only carried. */
const Proof = v.pipe(
  v.unknown(),
  v.transform((bundle) => JSON.stringify(bundle)),
);

const Subscription = v.strictObject({
  address: v.pipe(v.string(), v.url()),
  identities: v.array(v.string()),
  name: v.optional(v.string()),
  roles: v.optional(Roles),
  fetchedAt: Timestamp,
  changedAt: v.optional(Timestamp),
});

// Strict, so that a misspelt "revoked" is an error and not an empty list.
const TrustFile = v.strictObject({
  version: v.picklist([1, VERSION]),
  changedAt: v.optional(Timestamp),
  identities: v.array(v.strictObject({ name: v.string(), roles: Roles, keys: Texts, roots: Texts })),
  revoked: v.optional(
    v.strictObject({
      keys: Digests,
      fingerprints: Digests,
      releases: v.exactOptional(v.array(v.strictObject({ fingerprint: Digest, keys: v.array(Digest) }))),
      reasons: v.exactOptional(v.record(AnyCaseDigest, Label)),
      proofs: v.exactOptional(v.record(AnyCaseDigest, Proof)),
    }),
    {},
  ),
  subscriptions: v.optional(v.array(Subscription)),
});

/** Reads a trust store, or a file that a publisher or marketplace hands out. `origin` names it in errors. */
export function parseTrustFile(bytes: Uint8Array, origin: string, code: ErrorCode = 'bad-config'): Trust {
  const file = attempt(() => {
    if (bytes.length === 0) throw new Unusable('invalid', `${origin} is empty`);
    const json = parseStrictJson(utf8(savedText(bytes)), origin);
    const { version } = shaped(v.object({ version: v.number() }), json, origin);
    if (version > VERSION) throw new Unusable('unsupported', `${origin} has version ${version}: update skillwax`);
    return shaped(TrustFile, json, origin);
  });
  if (file instanceof Unusable) throw new SkillwaxError(code, file.message);
  const identities = file.identities.map(({ name, roles, keys, roots }): Identity => {
    const fault = identityNameFault(name);
    if (fault) throw new SkillwaxError(code, `${origin}: ${fault}`);
    return {
      name,
      roles: ROLES.filter((role) => roles.includes(role)),
      keys: keys.flatMap((key) => parsePublicKeys(key, `${origin}: a key of "${name}"`)),
      roots: roots.flatMap((root) => parseRoots(root, `${origin}: a root of "${name}"`)),
    };
  });
  const { revoked, changedAt, subscriptions } = file;
  return { identities, revoked, ...(changedAt && { changedAt }), ...(subscriptions && { subscriptions }) };
}

/** Version 1 whenever it can hold everything, so that a buyer's older skillwax still reads the file. */
export function serialiseTrustFile({ identities, revoked, changedAt, subscriptions }: Trust): string {
  const written = identities.map(({ name, roles, keys, roots }) => ({
    name,
    roles,
    keys: keys.map(({ pem }) => pem),
    roots: roots.map((root) => toPem('CERTIFICATE', fromBase64(root) ?? new Uint8Array())),
  }));
  const { keys, fingerprints, releases, reasons, proofs = {} } = revoked;
  const bundles = Object.fromEntries(Object.entries(proofs).map(([id, proof]) => [id, JSON.parse(proof)]));
  const newer = { releases: unlessEmpty(releases), reasons: unlessEmpty(reasons), proofs: unlessEmpty(bundles) };
  const file = {
    version: Object.values(newer).some(Boolean) || subscriptions?.length ? VERSION : 1,
    changedAt,
    identities: written,
    revoked: { keys, fingerprints, ...newer },
    subscriptions: unlessEmpty(subscriptions),
  };
  return `${toJson(file, 2)}\n`;
}

function unlessEmpty<Value extends object>(value: Value | undefined): Value | undefined {
  return value && Object.keys(value).length > 0 ? value : undefined;
}

export function reasonFault(reason: string): string | null {
  if (reason.trim() === '') return 'a reason cannot be empty';
  return reason.length > MAX_LABEL ? `a reason may have at most ${MAX_LABEL} characters` : null;
}

/** A trusted name is printed as checked, so it may hide nothing. */
export function identityNameFault(name: string): string | null {
  if (name.trim() === '') return 'a name cannot be empty';
  if (name.length > MAX_LABEL) return `a name may have at most ${MAX_LABEL} characters`;
  if (name !== name.trim()) return `the name "${name}" starts or ends with a space`;
  // Joiners are part of ordinary spelling in Persian and Indic scripts.
  const spelled = name.replace(/(?<=[^\p{ASCII}])[\u200c\u200d]/gu, '');
  return visible(spelled) === spelled ? null : `the name "${visible(name)}" holds an invisible or control character`;
}

/** Each certificate in a PEM text, as base64 DER. */
export function parseRoots(text: string, origin: string): string[] {
  const blocks = pemBlocks(text);
  const roots = blocks.flatMap(({ label, der }) => (label === 'CERTIFICATE' && der ? [toBase64(der)] : []));
  if (roots.length > 0 && roots.length === blocks.length) return roots;
  throw new SkillwaxError('bad-key', `${origin} is not a PEM certificate`);
}
