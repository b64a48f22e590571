/** The reason codes as the person who installs or approves reads them. They can hold packet text. */
import type { ApprovalCode } from '../../decide/approve.ts';
import type { Loss } from '../../decide/edits.ts';
import { type Examined, securityFindings } from '../../decide/facts.ts';
import {
  type Askable,
  CLEARED_BY,
  type Consent,
  type InstallCode,
  type InstallFacts,
  unwritablePath,
} from '../../decide/install.ts';
import { counted } from '../../formats/words.ts';
import { folderNameFault } from '../../inspect/config/fields.ts';
import type { Finding } from '../../model.ts';
import { changedPaths, rulesOf, some } from './lists.ts';
import { REQUIREMENT_WORDS } from './requirements.ts';

export interface Refusal {
  code: string;
  message: string;
  /** The option that clears it. */
  flag: string | null;
}

export const CONSENT_FLAGS: Record<Consent, string> = {
  allowUnsigned: '--allow-unsigned',
  acceptWarnings: '--accept-warnings',
  allowRollback: '--allow-rollback',
  allowSignerChange: '--allow-signer-change',
  allowSignatureRemoval: '--allow-signature-removal',
  discardEdits: '--discard-edits',
};

const MOST_EDITS = 10;
const ONLY_AN_ALLOWLIST = 'Only an allowlist clears that: see `skillwax accept`.';

const ANY_COPY: Record<ApprovalCode, (facts: Examined) => string> = {
  revoked: () => 'You have revoked its key, or withdrawn this release.',
  blocked: ({ report }) =>
    `${scanHas(securityFindings(report, 'block'), 'blocking security finding')} ${ONLY_AN_ALLOWLIST}`,
  incomplete: ({ report }) =>
    `A part of it could not be inspected.${report.fingerprint === null ? '' : ` ${ONLY_AN_ALLOWLIST}`}`,
  'no-fingerprint': () => 'It holds a link, a special file or an ambiguous name, so it has no fingerprint.',
  ...REQUIREMENT_WORDS,
};

const WORDS: Record<InstallCode, (facts: InstallFacts) => string> = {
  ...ANY_COPY,
  invalid: () => 'The signature is damaged or does not match its contents.',
  changed: () => 'Its files have changed since signing.',
  mismatch: () => 'This is not the fingerprint or skill name that was expected.',
  'wrong-signer': () => 'It is not signed by the key that you named.',
  'signer-changed': () => 'It is signed by someone else than the installed copy.',
  'signature-removed': () => 'The installed copy was signed, and this one has no signature that can be checked.',
  rollback: () => 'It is older than the installed copy: this is a rollback.',
  'unknown-signer': () =>
    'It is signed by a key that you have not trusted. Get the key id from the publisher and pass it in --key-id, or treat it as unsigned.',
  unsigned: ({ verification }) =>
    verification.states.includes('unsigned') ? 'It is not signed.' : 'Its signature cannot be checked.',
  'not-a-skill': () => 'It has no SKILL.md at its root, and is not a plugin.',
  warnings: ({ report }) => scanHas(securityFindings(report, 'warn'), 'security warning'),
  'unusable-name': unusableNameInWords,
  'local-edits': ({ loss }) => (loss ? lossInWords(loss) : ''),
};

const QUESTIONS: Record<Askable, (facts: InstallFacts) => string> = {
  unsigned: (facts) => `${WORDS.unsigned(facts)} Install it all the same?`,
  'unknown-signer': ({ verification }) =>
    `Is ${verification.signer?.keyId} the key id that the publisher gave you, apart from this download?`,
  warnings: () => 'Accept the warnings above?',
  'local-edits': (facts) => `${WORDS['local-edits'](facts)} Replace it?`,
};

export function installRefusal(code: InstallCode, facts: InstallFacts): Refusal {
  const consent = CLEARED_BY[code];
  return { code, message: WORDS[code](facts), flag: consent ? CONSENT_FLAGS[consent] : null };
}

export function installQuestion(code: Askable, facts: InstallFacts): string {
  return QUESTIONS[code](facts);
}

export function approvalRefusal(code: ApprovalCode, facts: Examined): Refusal {
  return { code, message: ANY_COPY[code](facts), flag: null };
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

function lossInWords(loss: Loss): string {
  const { location } = loss;
  switch (loss.kind) {
    case 'link':
      return `${location} is a link to ${loss.target}. Installing here replaces the link, and leaves its target as it is.`;
    case 'file':
      return `${location} is a file, which would be deleted.`;
    case 'checkout':
      return `${location} is a git checkout, whose history would be deleted.`;
    case 'unknown-origin':
      return `skillwax did not install ${location}, so it cannot tell whether that copy holds your edits.`;
    case 'edits': {
      const listed = some(changedPaths(loss.changes), MOST_EDITS);
      return `The installed copy has local edits, which would be lost${listed && `: ${listed}`}.`;
    }
  }
}
