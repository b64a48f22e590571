import { concatBytes } from '@noble/hashes/utils.js';
import type { Packet, PacketFile } from '../model.ts';
import { declaredName } from '../packet/declared-name.ts';
import { contentFiles, fingerprintObstacles, sha256Hex } from '../packet/manifest.ts';
import { ATTESTATIONS_FILE, comparePaths, SIGNATURE_FILE } from '../packet/names.ts';
import { type Bundle, serialiseBundle } from './bundle.ts';
import type { SigningCrypto } from './crypto.ts';
import { matchExpected } from './expect.ts';
import { parsePublicKeys } from './keys.ts';
import { withoutFolderSignature } from './listed-entry.ts';
import { continuesPin, identifyPublisher, type Publisher } from './publisher.ts';
import { isOlder } from './release-order.ts';
import { revocationOf } from './revoked.ts';
import { bestScreening, checkRecords } from './screening.ts';
import { type Context, openSignature, type Signature } from './signature.ts';
import { checkSignedFiles } from './signed-files.ts';
import { attempt, Unusable } from './strict-json.ts';
import { NO_TRUST, type Trust } from './trust.ts';
import { isRenamed, type Pin, STATES, type State, type Verification } from './verification.ts';

export interface VerifyOptions {
  now: Date;
  trust?: Trust | undefined;
  /** A fingerprint, as pasted. One that is not 64 hex digits throws. */
  expect?: string | undefined;
  /** Who signed the copy that this one would replace. */
  pin?: Pin | null | undefined;
  /** These are exactly the files that an install wrote, after it had verified them with their litter. */
  isAsInstalled?: boolean | undefined;
  /** Attestation files kept outside the packet. */
  attestations?: readonly Uint8Array[] | undefined;
  crypto?: SigningCrypto | undefined;
}

/** Who signed a packet, and whether it has changed. No content makes this throw. */
export function verifyPacket(packet: Packet, options: VerifyOptions): Verification {
  return examine(packet, options).verification;
}

/**
 * Verifies, and gives the files to install: the content with its signed modes, and the signature and the verified
 * screening records written afresh from parsed values. The caller decides whether the verification allows it.
 */
export function verifiedCopy(
  packet: Packet,
  options: VerifyOptions,
): { verification: Verification; files: PacketFile[] } {
  const { verification, signature, records } = examine(packet, options);
  const signedModes = new Map(
    signature?.statement.profile ? signature.statement.files.map(({ path, executable }) => [path, executable]) : [],
  );
  const files = contentFiles(packet).map((file) => ({
    ...file,
    executable: signedModes.get(file.path) ?? file.executable,
  }));
  if (signature) files.push(rewritten(SIGNATURE_FILE, [signature.bundle]));
  if (records.length > 0) files.push(rewritten(ATTESTATIONS_FILE, records));
  return { verification, files: files.sort((left, right) => comparePaths(left.path, right.path)) };
}

function rewritten(path: string, bundles: readonly Bundle[]): PacketFile {
  const bytes = concatBytes(...bundles.map(serialiseBundle));
  return { path, bytes, sha256: sha256Hex(bytes), executable: false, role: 'signature' };
}

interface Examined {
  verification: Verification;
  signature: Signature | null;
  records: Bundle[];
}

function examine(packet: Packet, options: VerifyOptions): Examined {
  const { now, trust, crypto } = options;
  const unsigned = withoutFolderSignature(
    packet,
    (folder) => examineFiles(folder, { now, trust, crypto }).verification,
  );
  const examined = examineFiles(unsigned?.packet ?? packet, options);
  if (unsigned) examined.verification.notices.unshift(unsigned.notice);
  return examined;
}

function examineFiles(packet: Packet, options: VerifyOptions): Examined {
  const { trust = NO_TRUST, now, crypto, pin } = options;
  const pinnedKeys = pin?.publicKey ? parsePublicKeys(pin.publicKey, 'the pinned key') : [];
  const context: Context = { trust, now, crypto, pinnedKeys };
  const opened = signatureOf(packet, context);
  const signature = opened instanceof Unusable ? null : opened;
  const files = checkSignedFiles(signature?.statement, packet, options.isAsInstalled);
  const publisher = signature && identifyPublisher(signature, context);
  const { screening, records, notices } = screen(packet, signature, publisher, options.attestations ?? [], context);
  const fault = opened instanceof Unusable ? opened : files.fault;
  const revocation = revocationOf(trust.revoked, packet.fingerprint, publisher, records, pin);
  const answers: Answers = {
    name: declaredName(packet),
    fingerprint: packet.fingerprint,
    obstacles: fingerprintObstacles(packet),
    archiveSha256: packet.archiveSha256,
    fileCount: contentFiles(packet).length,
    reason: fault?.message ?? null,
    revoked: revocation.revoked,
    changes: files.changes,
    likelyCauses: files.likelyCauses,
    signer: publisher?.signer ?? null,
    signerRequired: trust.required !== undefined,
    signedName: signature?.statement.name ?? null,
    signedAt: signature?.statement.profile?.signedAt ?? null,
    signedVersion: signature?.statement.profile?.version ?? null,
    expected: options.expect === undefined ? null : matchExpected(packet, options.expect),
    pin: pin ?? null,
    screening,
    notices: [...(publisher?.notices ?? []), ...files.notices, ...notices, ...revocation.notices],
  };
  const states = statesOf(answers, fault, publisher, trust);
  return { verification: { state: states[0] ?? 'invalid', states, ...answers }, signature, records };
}

function reservedFile(packet: Packet, name: string): Uint8Array | undefined {
  return packet.files.find(({ path }) => path === name)?.bytes;
}

function signatureOf(packet: Packet, context: Context): Signature | Unusable | null {
  const bytes = reservedFile(packet, SIGNATURE_FILE);
  if (bytes) return attempt(() => openSignature(bytes, context));
  const isUnread = [...packet.flaws, ...packet.gaps].some(({ path }) => path === SIGNATURE_FILE || path === '.');
  return isUnread ? new Unusable('invalid', 'the packet could not be read far enough to check one') : null;
}

function screen(
  packet: Packet,
  signature: Signature | null,
  publisher: Publisher | null,
  outside: readonly Uint8Array[],
  context: Context,
): Pick<Verification, 'screening' | 'notices'> & { records: Bundle[] } {
  const screened = {
    fingerprint: packet.fingerprint,
    publisherKey: signature?.key ?? null,
    publisherName: publisher?.signer.name ?? null,
  };
  const own = checkRecords(reservedFile(packet, ATTESTATIONS_FILE) ?? new Uint8Array(), screened, context);
  const all = [own, ...outside.map((file) => checkRecords(file, screened, context))];
  // Beside another tool's signature, a new file would fail that tool's own check.
  const kept = signature && !signature.statement.profile ? [own] : all;
  return {
    screening: bestScreening(all.flatMap(({ screenings }) => screenings)),
    notices: all.flatMap(({ notices }) => notices),
    records: kept.flatMap(({ verified }) => verified),
  };
}

type Answers = Omit<Verification, 'state' | 'states'>;

function statesOf(answers: Answers, fault: Unusable | null, publisher: Publisher | null, trust: Trust): State[] {
  const { signedAt, signedVersion, changes, revoked, expected, pin, fingerprint } = answers;
  const trusted = publisher?.signer.trusted ?? false;
  const samePublisher = Boolean(pin && publisher && continuesPin(pin, publisher));
  const pinned = samePublisher && !trust.required;
  const changed = Object.values(changes).some((paths) => paths.length > 0);
  const matchesExpected =
    fingerprint !== null && (expected?.matched === 'fingerprint' || expected?.matched === 'archive');
  const holds: Record<State, boolean> = {
    invalid: fault?.state === 'invalid',
    unsupported: fault?.state === 'unsupported',
    revoked: revoked.key || revoked.fingerprint,
    changed,
    mismatch: (expected !== null && !matchesExpected) || isRenamed(answers),
    'signer-changed': Boolean(pin?.keyId) && !samePublisher,
    // A thief's date or version must not keep the owner's next release out.
    rollback:
      pin !== null &&
      !trust.revoked.keys.includes(pin.keyId ?? '') &&
      isOlder({ signedAt, version: signedVersion }, pin),
    unsigned: !publisher && !fault,
    'unknown-signer': publisher !== null && !trusted && !pinned,
    pinned: !trusted && pinned,
    verified: trusted,
  };
  const states = STATES.filter((state) => holds[state]);
  // `verified` and `pinned` say that the files match, so they never stand beside a fault in the packet itself.
  const isBroken = holds.invalid || holds.revoked || holds.changed || holds.mismatch;
  return isBroken ? states.filter((state) => state !== 'verified' && state !== 'pinned') : states;
}
