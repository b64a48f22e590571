/** The reason codes as a marketplace reads them, and passes them on to a seller. */
import { type GateCode, type GateFacts, type GateNotice, type GateReason, newPowers } from '../../decide/gate.ts';
import { visible } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import { openFindings } from '../../judge/verdict.ts';
import type { Finding } from '../../model.ts';
import { versionOrder } from '../../signing/release-order.ts';
import type { Verification } from '../../signing/verification.ts';
import { reasonLine } from '../verification-said.ts';
import { changedPaths, some } from './lists.ts';
import { REQUIREMENT_WORDS } from './requirements.ts';

export interface Reason {
  code: string;
  /** What this reason alone would decide. */
  decision: 'review' | 'reject';
  /** It can hold packet text, with invisible characters spelled out. */
  message: string;
}

const WORDS: Record<GateCode, (facts: GateFacts) => string> = {
  blocked: ({ report }) => findingsInWords(openFindings(report.findings, 'block'), 'blocking finding'),
  incomplete: ({ report }) =>
    `Not fully inspected: ${some(report.gaps.map(({ path, reason }) => `${path === '.' ? 'the packet' : path} (${reason})`))}.`,
  invalid: ({ verification }) => `Its signature is invalid: ${verification.reason}.`,
  revoked: ({ verification: { revoked } }) =>
    [
      revoked.key ? 'The key that signed it is revoked.' : 'Its fingerprint is revoked.',
      ...revoked.reasons.map(reasonLine),
    ].join(' '),
  changed: ({ verification }) => `It has changed since it was signed: ${some(changedPaths(verification.changes))}.`,
  mismatch: ({ verification: { name, signedName } }) => `It is named "${name}", and was signed as "${signedName}".`,
  ...REQUIREMENT_WORDS,
  'needs-review': ({ report }) => findingsInWords(openFindings(report.findings, 'warn'), 'warning'),
  'no-fingerprint': () => 'It has no fingerprint, so no decision can be tied to its files.',
  'previous-incomplete': () => 'The previous version could not be compared in full.',
  'new-signer': ({ diff }) =>
    diff?.signer.old ? 'Another key signed the previous version.' : 'The previous version had no signer.',
  'signature-dropped': () => 'The previous version was signed, and this one is not.',
  'new-host': ({ diff }) => countedList(newPowers('new-host', diff), 'new host'),
  'new-hook': ({ diff }) => countedList(newPowers('new-hook', diff), 'new hook'),
  'new-grant': ({ diff }) => countedList(newPowers('new-grant', diff), 'new grant'),
  'known-files': ({ report }) =>
    `These are the files of the known packet "${report.lineage?.name}", from another place.`,
  'changed-unasked': ({ diff }) => `Changed, and runs unasked: ${some(diff?.changedUnasked ?? [])}.`,
};

export function gateReasonInWords(reason: GateReason, facts: GateFacts): Reason {
  return { ...reason, message: visible(WORDS[reason.code](facts)) };
}

export function gateNoticeInWords(notice: GateNotice, old: Verification, now: Verification): string {
  return {
    rollback:
      versionOrder(now.signedVersion, old.signedVersion) < 0
        ? `This is a rollback: it is release ${now.signedVersion}, and the previous version is ${old.signedVersion}.`
        : `This is a rollback: it was signed before the previous version, at ${now.signedAt}.`,
    renamed: `The previous version was named "${old.name}".`,
  }[notice];
}

function findingsInWords(findings: readonly Finding[], noun: string): string {
  return countedList(
    findings.map(({ rule }) => rule),
    noun,
  );
}

function countedList(items: readonly string[], noun: string): string {
  return `${counted(items.length, noun)}: ${some(items)}.`;
}
