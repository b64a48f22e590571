import { folderNameFault } from '../inspect/config/fields.ts';
import type { AllowlistEntry, Packet, PacketFile } from '../model.ts';
import { isPluginPacket, skillFileOf } from '../packet/layout.ts';
import type { Destination, Loss } from './edits.ts';
import { type Examined, holding, securityFindings } from './facts.ts';
import { hasOpenGaps } from './gaps.ts';
import { type Locked, lockStateOf } from './locked.ts';
import {
  type Fetched,
  isAddress,
  isSamePublishingPlace,
  type Provenance,
  provenanceFrom,
  provenanceOf,
} from './provenance.ts';
import { type Requirement, requirementConditions } from './requirements.ts';
import type { Screened } from './takeover.ts';

export interface InstallFacts extends Examined, Screened {
  /** With the `kept` files. */
  packet: Packet;
  /** The folder name that it asks for. */
  name: string | null;
  fetched: Fetched;
  /** Null when it has no name to install it under. */
  destination: Destination | null;
  loss: Loss | null;
  /** Exactly what would be written. */
  files: PacketFile[];
  /** Of those, the ones that the user added to the installed copy. */
  kept: string[];
  copiedLinks: string[];
  /** In a restore, the entry of the project's lock that it must match. */
  restores: Locked | null;
  /** In an update, the names that the skill has had. */
  knownNames: string[] | null;
  allowlist: readonly AllowlistEntry[];
  isOnWindows: boolean;
}

type Broken = 'invalid' | 'revoked' | 'changed' | 'mismatch';
type SignerCode = 'wrong-signer' | 'signer-changed' | 'signature-removed' | 'rollback' | 'unknown-signer' | 'unsigned';
type PacketCode = 'not-a-skill' | 'no-fingerprint' | 'blocked' | 'incomplete' | 'warnings' | 'unusable-name';
type PlaceCode = 'not-as-locked' | 'renamed' | 'source-changed' | 'local-edits';
export type InstallCode = Broken | SignerCode | Requirement | PacketCode | PlaceCode;

export type Consent =
  | 'allowUnsigned'
  | 'acceptWarnings'
  | 'acceptScreened'
  | 'allowSourceChange'
  | 'allowRollback'
  | 'allowSignerChange'
  | 'allowSignatureRemoval'
  | 'discardEdits';
export type Consents = Partial<Record<Consent, boolean>>;

/** Nothing that a user says at install clears any other code. */
export const CLEARED_BY: Partial<Record<InstallCode, Consent>> = {
  unsigned: 'allowUnsigned',
  'unknown-signer': 'allowUnsigned',
  warnings: 'acceptWarnings',
  'local-edits': 'discardEdits',
  'source-changed': 'allowSourceChange',
  rollback: 'allowRollback',
  'signer-changed': 'allowSignerChange',
  'signature-removed': 'allowSignatureRemoval',
};

/** A yes clears these too. What an attack on an update looks like has no question, only a flag. */
const ASKABLE = ['unsigned', 'unknown-signer', 'warnings', 'source-changed', 'local-edits'] as const;
export type Askable = (typeof ASKABLE)[number];

export function isAskable(code: InstallCode): code is Askable {
  return ASKABLE.some((askable) => askable === code);
}

/** The reasons not to install that the consents leave standing. */
export function installObstacles(facts: InstallFacts, consents: Consents): InstallCode[] {
  const codes = [
    ...signatureObstacles(facts),
    ...holding(requirementConditions(facts.unmet)),
    ...packetObstacles(facts),
    ...placeObstacles(facts),
  ];
  return codes.filter((code) => !(CLEARED_BY[code] && consents[CLEARED_BY[code]]));
}

function signatureObstacles({ verification }: InstallFacts): (Broken | SignerCode)[] {
  const { states, signer, signerRequired, expected } = verification;
  const broken = (['invalid', 'revoked', 'changed', 'mismatch'] as const).filter((state) => states.includes(state));
  if (broken.length > 0) return broken;
  if (signerRequired && !signer?.trusted) return ['wrong-signer'];
  const hasKey = Boolean(signer?.keyId);
  const isVouchedFor = expected !== null || states.includes('verified') || states.includes('pinned');
  const isStranger = states.includes('unknown-signer') && hasKey;
  return holding({
    'signer-changed': states.includes('signer-changed') && hasKey,
    'signature-removed': states.includes('signer-changed') && !hasKey,
    rollback: states.includes('rollback'),
    'unknown-signer': !isVouchedFor && isStranger,
    unsigned: !isVouchedFor && !isStranger,
  });
}

function packetObstacles(facts: InstallFacts): PacketCode[] {
  const { packet, report, name, allowlist } = facts;
  // A packet that was not read in full lacks these for that reason, and is `incomplete`.
  const isRead = packet.gaps.length === 0;
  return holding<PacketCode>({
    'not-a-skill': isRead && !isLoadable(packet),
    'no-fingerprint': isRead && packet.fingerprint === null,
    blocked: securityFindings(report, 'block').length > 0,
    incomplete: hasOpenGaps(report, allowlist),
    warnings: securityFindings(report, 'warn').length > 0,
    'unusable-name': (isRead && !isUsableName(name)) || unwritablePath(facts) !== undefined,
  });
}

function placeObstacles(facts: InstallFacts): PlaceCode[] {
  const { restores, knownNames, name, verification, loss } = facts;
  return holding<PlaceCode>({
    'not-as-locked': restores !== null && lockStateOf(restores, verification) !== 'as-locked',
    renamed: knownNames !== null && name !== null && !knownNames.includes(name),
    'source-changed': isNamesake(facts),
    'local-edits': loss !== null,
  });
}

/** With no signer to tie two copies together, only their source says that they are one skill. */
function isNamesake(facts: InstallFacts): boolean {
  const { destination, fetched, verification } = facts;
  const [earlier, now] = [earlierProvenance(facts), provenanceFrom(fetched)];
  if (!earlier || !isAddress(now.source) || isSamePublishingPlace(earlier, now)) return false;
  const isHeldToSigner = Boolean(verification.pin?.keyId) || verification.states.includes('verified');
  return (
    !isHeldToSigner && verification.expected === null && destination?.copy?.fingerprint !== verification.fingerprint
  );
}

/** Of the copy that would be replaced. */
export function earlierProvenance({ destination, restores }: InstallFacts): Provenance | null {
  if (!destination || (destination.occupant === 'nothing' && (restores || !destination.locked))) return null;
  return provenanceOf(destination.entry) ?? destination.locked?.provenance ?? null;
}

/** Whether it is a skill or a plugin. */
export function isLoadable(packet: Packet): boolean {
  return Boolean(skillFileOf(packet)) || isPluginPacket(packet);
}

export function isUsableName(name: string | null): name is string {
  return name !== null && folderNameFault(name) === null;
}

/** A path that this system would not store as a plain file. */
export function unwritablePath({ packet, isOnWindows }: InstallFacts): string | undefined {
  const isReserved = (part: string): boolean => folderNameFault(part.replace(/^[.~\s-]+/, 'x')) !== null;
  return isOnWindows ? packet.files.find(({ path }) => path.split('/').some(isReserved))?.path : undefined;
}
