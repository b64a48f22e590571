import { folderNameFault } from '../inspect/config/fields.ts';
import type { AllowlistEntry, Packet } from '../model.ts';
import { isPluginPacket, skillFileOf } from '../packet/layout.ts';
import type { Loss } from './edits.ts';
import { type Examined, holding, securityFindings } from './facts.ts';
import { hasOpenGaps } from './gaps.ts';
import { type Requirement, requirementConditions } from './requirements.ts';

export interface InstallFacts extends Examined {
  packet: Packet;
  /** The folder name that it asks for. */
  name: string | null;
  allowlist: readonly AllowlistEntry[];
  /** The user required one signer for this call, so no other will do. */
  isSignerNamed: boolean;
  isOnWindows: boolean;
  loss: Loss | null;
}

type Broken = 'invalid' | 'revoked' | 'changed' | 'mismatch';
type SignerCode = 'wrong-signer' | 'signer-changed' | 'signature-removed' | 'rollback' | 'unknown-signer' | 'unsigned';
type PacketCode = 'not-a-skill' | 'no-fingerprint' | 'blocked' | 'incomplete' | 'warnings' | 'unusable-name';
export type InstallCode = Broken | SignerCode | Requirement | PacketCode | 'local-edits';

export type Consent =
  'allowUnsigned' | 'acceptWarnings' | 'allowRollback' | 'allowSignerChange' | 'allowSignatureRemoval' | 'discardEdits';
export type Consents = Partial<Record<Consent, boolean>>;

/** Nothing that a user says at install clears any other code. */
export const CLEARED_BY: Partial<Record<InstallCode, Consent>> = {
  unsigned: 'allowUnsigned',
  'unknown-signer': 'allowUnsigned',
  warnings: 'acceptWarnings',
  'local-edits': 'discardEdits',
  rollback: 'allowRollback',
  'signer-changed': 'allowSignerChange',
  'signature-removed': 'allowSignatureRemoval',
};

/** A yes clears these too. What an attack on an update looks like has no question, only a flag. */
const ASKABLE = ['unsigned', 'unknown-signer', 'warnings', 'local-edits'] as const;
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
    ...holding({ 'local-edits': facts.loss !== null }),
  ];
  return codes.filter((code) => !(CLEARED_BY[code] && consents[CLEARED_BY[code]]));
}

function signatureObstacles({ verification, isSignerNamed }: InstallFacts): (Broken | SignerCode)[] {
  const { states, signer, expected } = verification;
  const broken = (['invalid', 'revoked', 'changed', 'mismatch'] as const).filter((state) => states.includes(state));
  if (broken.length > 0) return broken;
  if (isSignerNamed && !signer?.trusted) return ['wrong-signer'];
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
    'not-a-skill': isRead && !skillFileOf(packet) && !isPluginPacket(packet),
    'no-fingerprint': isRead && packet.fingerprint === null,
    blocked: securityFindings(report, 'block').length > 0,
    incomplete: hasOpenGaps(report, allowlist),
    warnings: securityFindings(report, 'warn').length > 0,
    'unusable-name': (isRead && !isUsableName(name)) || unwritablePath(facts) !== undefined,
  });
}

export function isUsableName(name: string | null): name is string {
  return name !== null && folderNameFault(name) === null;
}

/** A path that this system would not store as a plain file. */
export function unwritablePath({ packet, isOnWindows }: InstallFacts): string | undefined {
  const isReserved = (part: string): boolean => folderNameFault(part.replace(/^[.~\s-]+/, 'x')) !== null;
  return isOnWindows ? packet.files.find(({ path }) => path.split('/').some(isReserved))?.path : undefined;
}
