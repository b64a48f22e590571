import { visible } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import type { PacketDiff } from '../../judge/diff.ts';
import { openFindings } from '../../judge/verdict.ts';
import type { Report, Severity } from '../../model.ts';
import type { Policy } from '../../policy/policy.ts';
import { unmetRequirements } from '../../policy/requirements.ts';
import { isSignedBefore, refusalsOf, type State, type Verification } from '../../signing/verification.ts';

export interface Reason {
  code: string;
  /** What this reason alone would decide. */
  decision: 'review' | 'reject';
  /** It can hold packet text, with invisible characters spelled out. */
  message: string;
}

const MOST_NAMED = 5;
const NEW_POWERS: [id: string, code: string, noun: string][] = [
  ['network.host', 'new-host', 'new host'],
  ['auto.run', 'new-hook', 'new hook'],
  ['tool.grant', 'new-grant', 'new grant'],
];

export function scanReasons({ findings, gaps, fingerprint }: Report): Reason[] {
  const ofSeverity = (severity: Severity, noun: string): string | null => {
    const open = openFindings(findings, severity);
    return open.length > 0 ? `${counted(open.length, noun)}: ${some(open.map(({ rule }) => rule))}.` : null;
  };
  const unread =
    gaps.length > 0 && `Not fully inspected: ${some(gaps.map(({ path, reason }) => `${path} (${reason})`))}.`;
  const unnamed = fingerprint === null && gaps.length === 0;
  return [
    ...reason('blocked', 'reject', ofSeverity('block', 'blocking finding')),
    ...reason('incomplete', 'reject', unread),
    ...reason('needs-review', 'review', ofSeverity('warn', 'warning')),
    // A policy or an allowlist can clear a link's finding, but nothing could then say which files were accepted.
    ...reason('no-fingerprint', 'review', unnamed && 'It has no fingerprint, so no decision can be tied to its files.'),
  ];
}

export function signatureReasons(verification: Verification, policy: Policy): Reason[] {
  return [
    ...refusalsOf(verification).flatMap((state) => reason(state, 'reject', refusalInWords(state, verification))),
    ...unmetRequirements(policy, verification).flatMap(({ code, message }) => reason(code, 'reject', message)),
  ];
}

function refusalInWords(state: State, verification: Verification): string {
  const { changes, revoked, name, signedName } = verification;
  switch (state) {
    case 'invalid':
      return `Its signature is invalid: ${verification.reason}.`;
    case 'revoked':
      return revoked.key ? 'The key that signed it is revoked.' : 'Its fingerprint is revoked.';
    case 'changed': {
      const paths = (['modified', 'missing', 'added'] as const).flatMap((how) =>
        changes[how].map((path) => `${path} (${how})`),
      );
      return `It has changed since it was signed: ${some(paths)}.`;
    }
    case 'mismatch':
      return `It is named "${name}", and was signed as "${signedName}".`;
    default:
      return `Verifying it gives "${state}".`;
  }
}

/** What an update does that the previous version did not. */
export function updateReasons({ old, signer, capabilities }: PacketDiff): Reason[] {
  const isUnread = old.fingerprint === null || old.gaps.length > 0;
  const [code, message] = signer.new
    ? ['new-signer', signer.old ? 'Another key signed the previous version.' : 'The previous version had no signer.']
    : ['signature-dropped', 'The previous version was signed, and this one is not.'];
  return [
    ...reason('previous-incomplete', 'review', isUnread && 'The previous version could not be compared in full.'),
    ...reason(code, 'review', signer.changed && message),
    ...NEW_POWERS.flatMap(([id, powerCode, noun]) => {
      const values = capabilities.new.filter((power) => power.id === id).map(({ value }) => value);
      return reason(powerCode, 'review', values.length > 0 && `${counted(values.length, noun)}: ${some(values)}.`);
    }),
  ];
}

/** A publisher may go back to a release or rename a skill, so these are said and decide nothing. */
export function updateNotices(old: Verification, now: Verification): string[] {
  const isOlder = isSignedBefore(now.signedAt, old.signedAt);
  return [
    ...(isOlder ? [`This is a rollback: it was signed before the previous version, at ${now.signedAt}.`] : []),
    ...(old.name && now.name && old.name !== now.name ? [`The previous version was named "${old.name}".`] : []),
  ];
}

function reason(code: string, decision: Reason['decision'], message: string | false | null): Reason[] {
  return message ? [{ code, decision, message: visible(message) }] : [];
}

function some(items: readonly string[]): string {
  const distinct = [...new Set(items)];
  const rest = distinct.length - MOST_NAMED;
  return distinct.slice(0, MOST_NAMED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
