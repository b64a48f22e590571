/** The reason codes as the person who installs or approves reads them. They can hold packet text. */
import type { ApprovalCode } from '../../decide/approve.ts';
import { type Examined, securityFindings } from '../../decide/facts.ts';
import {
  type Askable,
  CLEARED_BY,
  type Consent,
  earlierProvenance,
  type InstallCode,
  type InstallFacts,
  unwritablePath,
} from '../../decide/install.ts';
import type { Screened } from '../../decide/takeover.ts';
import { counted } from '../../formats/words.ts';
import { folderNameFault } from '../../inspect/config/fields.ts';
import type { Finding } from '../../model.ts';
import type { Verification } from '../../signing/verification.ts';
import { provenanceInWords } from '../install-notices.ts';
import { rollbackInWords } from '../verification-answers.ts';
import { reasonLine } from '../verification-said.ts';
import { rulesOf } from './lists.ts';
import { lossInWords } from './losses.ts';
import type { Refusal } from './refusal.ts';
import { REQUIREMENT_WORDS } from './requirements.ts';

export const CONSENT_FLAGS: Record<Consent, string> = {
  allowUnsigned: '--allow-unsigned',
  acceptWarnings: '--accept-warnings',
  acceptScreened: '--accept-screened',
  allowRollback: '--allow-rollback',
  allowSignerChange: '--allow-signer-change',
  allowSignatureRemoval: '--allow-signature-removal',
  allowSourceChange: '--allow-source-change',
  discardEdits: '--discard-edits',
};

const MOST_REASONS = 5;
const ONLY_AN_ALLOWLIST = 'Only an allowlist clears that: see `skillwax accept`.';

export const ANY_COPY: Record<ApprovalCode | 'invalid', (facts: Examined) => string> = {
  invalid: ({ verification }) => `The signature is damaged or does not match its contents: ${verification.reason}.`,
  revoked: ({ verification }) => revokedRefusal(verification).message,
  blocked: ({ report }) =>
    `${scanHas(securityFindings(report, 'block'), 'blocking security finding')} ${ONLY_AN_ALLOWLIST}`,
  incomplete: ({ report }) =>
    `A part of it could not be inspected.${report.fingerprint === null ? '' : ` ${ONLY_AN_ALLOWLIST}`}`,
  'no-fingerprint': () => 'It holds a link, a special file or an ambiguous name, so it has no fingerprint.',
  ...REQUIREMENT_WORDS,
};

const WORDS: Record<InstallCode, (facts: InstallFacts) => string> = {
  ...ANY_COPY,
  changed: () => 'Its files have changed since signing.',
  mismatch: () => 'This is not the fingerprint or skill name that was expected.',
  'wrong-signer': () => 'It is not signed by the key that you named.',
  'signer-changed': () => 'It is signed by someone else than the installed copy.',
  'signature-removed': () => 'The installed copy was signed, and this one has no signature that can be checked.',
  rollback: ({ verification }) => `This is a rollback. ${rollbackInWords(verification)}`,
  'unknown-signer': () =>
    'It is signed by a key that you have not trusted. Get the key id from the publisher and pass it in --key-id, or treat it as unsigned.',
  unsigned: ({ verification }) =>
    verification.states.includes('unsigned') ? 'It is not signed.' : 'Its signature cannot be checked.',
  'not-a-skill': () => 'It has no SKILL.md at its root, and is not a plugin.',
  warnings: ({ report }) => scanHas(securityFindings(report, 'warn'), 'security warning'),
  'unusable-name': unusableNameInWords,
  'not-as-locked': ({ restores, verification }) =>
    restores?.fingerprint === verification.fingerprint
      ? 'Its source gives it without the signature that the lock names.'
      : `Its source does not give the files that the lock names.${restores?.how === 'approved' ? ' They were approved as someone had them, so commit them.' : ''}`,
  renamed: ({ name }) => `Its source now calls it "${name}". Install that, and remove this one.`,
  'source-changed': (facts) => {
    const earlier = earlierProvenance(facts);
    return `The skill of that name came from ${earlier && provenanceInWords(earlier)}, and nothing shows that this is the same one.`;
  },
  'local-edits': ({ loss }) =>
    loss
      ? lossInWords(loss) +
        (loss.kind === 'edits' && loss.changes.added.length > 0 ? ' --keep-added keeps the files that you added.' : '')
      : '',
};

const QUESTIONS: Record<Askable, (facts: InstallFacts) => string> = {
  unsigned: (facts) => `${WORDS.unsigned(facts)} Install it all the same?`,
  'unknown-signer': ({ verification }) =>
    `Is ${verification.signer?.keyId} the key id that the publisher gave you, apart from this download?`,
  warnings: () => 'Accept the warnings above?',
  'source-changed': (facts) => `${WORDS['source-changed'](facts)} Replace it?`,
  'local-edits': (facts) => `${WORDS['local-edits'](facts)} Replace it?`,
};

export function installRefusal(code: InstallCode, facts: InstallFacts): Refusal {
  const consent = CLEARED_BY[code];
  return (
    screenedRefusal(code, facts) ?? { code, message: WORDS[code](facts), flag: consent ? CONSENT_FLAGS[consent] : null }
  );
}

export function revokedRefusal({ revoked }: Verification): Refusal {
  const fault = revoked.key ? 'It is signed with a revoked key.' : 'This release was withdrawn.';
  return { code: 'revoked', message: [fault, ...revoked.reasons.map(reasonLine)].join(' '), flag: null };
}

export function installQuestion(code: Askable, facts: InstallFacts): string {
  return QUESTIONS[code](facts);
}

export const APPROVAL_QUESTION = 'Pin these files as they are?';

export function approvalRefusal(code: ApprovalCode, facts: Examined & Screened): Refusal {
  return screenedRefusal(code, facts) ?? { code, message: ANY_COPY[code](facts), flag: null };
}

export function unconfirmedRefusal(isUnasked: boolean): Refusal {
  return {
    code: 'unconfirmed',
    message: isUnasked ? 'There is no terminal to ask on.' : 'You did not say yes.',
    flag: '--yes',
  };
}

/** Where a trusted screener has accepted every finding behind a code, taking their review over is the remedy. */
function screenedRefusal(code: InstallCode, { report, ifTakenOver }: Screened): Refusal | null {
  if (code !== 'blocked' && code !== 'warnings') return null;
  const severity = code === 'blocked' ? 'block' : 'warn';
  if (securityFindings(ifTakenOver, severity).length > 0) return null;
  const findings = scanHas(
    securityFindings(report, severity),
    code === 'blocked' ? 'blocking security finding' : 'security warning',
  );
  const reasons = securityFindings(report, severity).map(
    (finding) => ifTakenOver.findings[report.findings.indexOf(finding)]?.allowed?.reason ?? '',
  );
  const said = [...new Set(reasons)].slice(0, MOST_REASONS).map(reasonLine);
  return {
    code,
    message: [findings, 'A screener whom you trust accepted each in these files.', ...said].join(' '),
    flag: CONSENT_FLAGS.acceptScreened,
  };
}

function scanHas(findings: readonly Finding[], noun: string): string {
  return `The scan has ${counted(findings.length, noun)}: ${rulesOf(findings)}.`;
}

function unusableNameInWords(facts: InstallFacts): string {
  const { name } = facts;
  if (name === null) return 'It has no name to install it under.';
  const fault = folderNameFault(name);
  return fault ? `Its name, "${name}", ${fault}.` : `Windows cannot store ${unwritablePath(facts)} as a plain file.`;
}
