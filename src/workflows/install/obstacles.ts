import { rulesOf, securityFindings } from '../../decide/stoppers.ts';
import { counted } from '../../formats/words.ts';
import { folderNameFault } from '../../inspect/config/fields.ts';
import type { Packet, Report } from '../../model.ts';
import { isPluginPacket, skillFileOf } from '../../packet/layout.ts';
import type { State, Verification } from '../../signing/verification.ts';

/** Each consent, by its option's name in code and on the command line. */
export const CONSENTS = {
  allowUnsigned: '--allow-unsigned',
  acceptWarnings: '--accept-warnings',
  allowRollback: '--allow-rollback',
  allowSignerChange: '--allow-signer-change',
  allowSignatureRemoval: '--allow-signature-removal',
  discardEdits: '--discard-edits',
} as const;
export type Consent = keyof typeof CONSENTS;

/** One reason not to install. The message can hold packet text. */
export interface Obstacle {
  code: string;
  message: string;
  /** What clears it. Nothing does when this is absent. */
  consent?: Consent;
  /** A yes to this clears it too. What an attack on an update looks like has no question, only a flag. */
  question?: string;
}

const FINAL: Partial<Record<State, string>> = {
  invalid: 'The signature is damaged or does not match its contents.',
  revoked: 'You have revoked its key, or withdrawn this release.',
  changed: 'Its files have changed since signing.',
  mismatch: 'This is not the fingerprint or skill name that was expected.',
};

export function nameObstacle(name: string | null): Obstacle | null {
  const fault = name === null ? null : folderNameFault(name);
  if (name !== null && fault === null) return null;
  return {
    code: 'unusable-name',
    message: name === null ? 'It has no name to install it under.' : `Its name, "${name}", ${fault}.`,
  };
}

export function packetObstacles(packet: Packet, report: Report): Obstacle[] {
  const blocks = securityFindings(report, 'block');
  const warnings = securityFindings(report, 'warn');
  const unwritable = process.platform === 'win32' && packet.files.find(({ path }) => isReservedOnWindows(path));
  return present([
    !skillFileOf(packet) &&
      !isPluginPacket(packet) &&
      packet.gaps.length === 0 && {
        code: 'not-a-skill',
        message: 'It has no SKILL.md at its root, and is not a plugin.',
      },
    packet.fingerprint === null &&
      packet.gaps.length === 0 && {
        code: 'no-fingerprint',
        message: 'It holds a link, a special file or an ambiguous name, so it has no fingerprint.',
      },
    unwritable && { code: 'unusable-name', message: `Windows cannot store ${unwritable.path} as a plain file.` },
    blocks.length > 0 && {
      code: 'blocked',
      message: `The scan has ${counted(blocks.length, 'blocking security finding')}: ${rulesOf(blocks)}.`,
    },
    report.gaps.length > 0 && { code: 'incomplete', message: 'A part of it could not be inspected.' },
    warnings.length > 0 && {
      code: 'warnings',
      message: `The scan has ${counted(warnings.length, 'security warning')}: ${rulesOf(warnings)}.`,
      consent: 'acceptWarnings',
      question: 'Accept the warnings above?',
    },
  ]);
}

function isReservedOnWindows(path: string): boolean {
  return path.split('/').some((part) => folderNameFault(part.replace(/^[.~\s-]+/, 'x')) !== null);
}

/** `isSignerNamed`: the user required one signer for this call, so no other will do. */
export function signatureObstacles(verification: Verification, isSignerNamed: boolean): Obstacle[] {
  const { states, signer } = verification;
  const final = states.flatMap((state) => (FINAL[state] ? [{ code: state, message: FINAL[state] }] : []));
  if (final.length > 0) return final;
  if (isSignerNamed && !signer?.trusted)
    return [{ code: 'wrong-signer', message: 'It is not signed by the key that you named.' }];
  return [...updateObstacles(verification), ...present([unvouched(verification)])];
}

function updateObstacles({ states, signer }: Verification): Obstacle[] {
  const isOtherSigner = states.includes('signer-changed');
  return present([
    isOtherSigner &&
      signer?.keyId && {
        code: 'signer-changed',
        message: 'It is signed by someone else than the installed copy.',
        consent: 'allowSignerChange',
      },
    isOtherSigner &&
      !signer?.keyId && {
        code: 'signature-removed',
        message: 'The installed copy was signed, and this one has no signature that can be checked.',
        consent: 'allowSignatureRemoval',
      },
    states.includes('rollback') && {
      code: 'rollback',
      message: 'It was signed before the installed copy: this is a rollback.',
      consent: 'allowRollback',
    },
  ]);
}

function unvouched({ states, signer, expected }: Verification): Obstacle | null {
  if (expected !== null || states.includes('verified') || states.includes('pinned')) return null;
  const consent = 'allowUnsigned';
  if (states.includes('unknown-signer') && signer?.keyId) {
    return {
      code: 'unknown-signer',
      message:
        'It is signed by a key that you have not trusted. Get the key id from the publisher and pass it in --key-id, or treat it as unsigned.',
      consent,
      question: `Is ${signer.keyId} the key id that the publisher gave you, apart from this download?`,
    };
  }
  const message = states.includes('unsigned') ? 'It is not signed.' : 'Its signature cannot be checked.';
  return { code: 'unsigned', message, consent, question: `${message} Install it all the same?` };
}

export function present(obstacles: readonly (Obstacle | false | null | undefined | '')[]): Obstacle[] {
  return obstacles.flatMap((obstacle) => (obstacle ? [obstacle] : []));
}
