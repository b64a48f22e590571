import { securityFindings } from '../decide/facts.ts';
import type { LockState } from '../decide/locked.ts';
import type { Problem, Standing } from '../decide/standing.ts';
import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import { type Audit, type AuditedCopy, problemsOf } from './audit-json.ts';
import type { Paint } from './paint.ts';
import { LOCK_STATE_WORDS, PROBLEM_LINES } from './reasons/problems.ts';
import { type Cell, table } from './table.ts';
import { VERDICT_WORDS } from './tally.ts';
import { problemsText, secondReadLines, VERDICT_TONES } from './text.ts';
import { trustAgeText } from './verification-text.ts';

const PROBLEM_WORDS: Record<Problem | 'lock', string> = {
  lock: "not as the project's lock says",
  revoked: 'revoked',
  invalid: 'with a damaged signature',
  drift: 'changed',
  mismatch: 'signed under another name',
  blocked: 'with a blocking security finding',
  policy: 'short of the policy',
  incomplete: 'not fully inspected',
};

/** One table, the details of each skill that has a problem, and the totals. `shortened` gives a path to show. */
export function auditText(audit: Audit, shortened: (path: string) => string, paint: Paint): string {
  const { copies, missing, unsearched, gone, trustChangedAt, notices } = audit;
  const placeOf = ({ copy }: AuditedCopy): string => visible(shortened(copy.path));
  const rows = copies.map((one): Cell[] => [[placeOf(one)], signerCell(one), driftCell(one), verdictCell(one)]);
  const details = copies
    .filter((one) => problemsOf(one).length > 0)
    .map((one) => `${paint('bold', placeOf(one))}\n${detailsOf(one, paint)}`);
  const secondReads = copies
    .filter(({ report }) => report.secondRead)
    .map((one) => [placeOf(one), ...secondReadLines(one.report, { paint })].join('\n'));
  const body = [
    table(['SKILL', 'SIGNER', 'DRIFT', 'VERDICT'], rows, paint),
    ...details,
    ...secondReads,
    totals(copies),
  ];
  return [
    copies.length === 0 ? 'No installed skill was found.' : body.join('\n\n'),
    ...missing.map((path) => paint('red', visible(`In the project's lock, and missing: ${path}`))),
    ...lockAdvice(audit),
    ...unsearched.map(({ path, reason }) => paint('yellow', visible(`Not searched: ${shortened(path)}: ${reason}`))),
    ...gone.map((path) => paint('dim', visible(`In the lock, and no longer there: ${shortened(path)}`))),
    paint('dim', trustAgeText(trustChangedAt)),
    ...notices.map((notice) => paint('yellow', notice)),
  ].join('\n');
}

function lockAdvice({ copies, missing, lock }: Audit): string[] {
  const has = (...states: LockState[]): boolean =>
    copies.some(({ lockState }) => lockState && states.includes(lockState));
  const [differs, isUnlisted] = [has('changed', 'other-signer'), has('unlisted')];
  return [
    (differs || missing.length > 0) && `To restore what the lock lists, run \`skillwax install --lock ${lock}\`.`,
    (differs || isUnlisted) && `To record a skill as it is, run \`skillwax approve FOLDER --lock ${lock}\`.`,
    isUnlisted &&
      'A restore deletes nothing. If the team has dropped a skill, run `skillwax remove FOLDER` or delete it.',
  ].flatMap((line) => (line ? [visible(line)] : []));
}

/** Never the name that a signer gives itself. */
function signerCell({ verification: { signer, states, revoked, reason, pin } }: Standing): Cell {
  if (states.includes('invalid')) return ['damaged signature', 'red'];
  if (!signer) return reason ? ['cannot be checked', 'yellow'] : ['unsigned'];
  if (signer.keyId === null) return ['key not at hand', 'yellow'];
  const key = `key ${signer.keyId.slice(0, 12)}…`;
  if (revoked.key) return [`revoked ${key}`, 'red'];
  if (signer.trusted) return [signer.name ? visible(signer.name) : key, 'green'];
  const isPinned = pin?.keyId === signer.keyId && !states.includes('unknown-signer');
  return isPinned ? [`pinned ${key}`] : [`unknown ${key}`, 'yellow'];
}

function driftCell({ baseline, problems, report, verification, lockState }: AuditedCopy): Cell {
  if (lockState === 'unlisted') return ['not in the lock', 'red'];
  if (lockState && lockState !== 'as-locked') return ['changed since locked', 'red'];
  if (problems.includes('drift')) return [`changed since ${baseline?.kind}`, 'red'];
  if (lockState) return ['none since locked'];
  if (!baseline) return ['not pinned', 'dim'];
  const isUnchecked = baseline.kind === 'signed' && (problems.includes('invalid') || !verification.signer?.keyId);
  return isUnchecked || report.fingerprint === null ? ['not known', 'yellow'] : [`none since ${baseline.kind}`];
}

function verdictCell({ report, problems, verification }: Standing): Cell {
  const isFormatOnly = report.verdict === 'blocked' && !problems.includes('blocked');
  const words = VERDICT_WORDS[report.verdict] + (isFormatOnly ? ' (format only)' : '');
  if (verification.revoked.fingerprint) return [`${words}, withdrawn`, 'red'];
  return [words, isFormatOnly ? 'yellow' : VERDICT_TONES[report.verdict]];
}

function detailsOf(audited: AuditedCopy, paint: Paint): string {
  const {
    verification: { states },
    report,
    problems,
    lockState,
  } = audited;
  const lines = [
    ...(lockState && lockState !== 'as-locked' ? [LOCK_STATE_WORDS[lockState]] : []),
    ...problems.flatMap((problem) => PROBLEM_LINES[problem](audited)),
    ...(states.includes('signer-changed') ? ['It no longer has the signer that was recorded.'] : []),
    ...(states.includes('rollback') ? ['It is older than the copy that was recorded.'] : []),
  ];
  const findings = problemsText(
    { findings: securityFindings(report, 'block'), gaps: report.gaps },
    { paint, verbose: true },
  );
  const body = [...lines.map(visible), ...(findings ? findings.split('\n') : [])];
  return body.map((line) => line && `  ${line}`).join('\n');
}

function totals(rows: readonly AuditedCopy[]): string {
  const count = (test: (row: AuditedCopy) => boolean): number => rows.filter(test).length;
  const parts = Object.entries(PROBLEM_WORDS).flatMap(([problem, words]) => {
    const found = count((row) => problemsOf(row).includes(problem as Problem));
    return found > 0 ? [`${found} ${words}`] : [];
  });
  const [warned, unpinned] = [
    count(({ report }) => securityFindings(report, 'warn').length > 0),
    count(({ baseline, lockState }) => !baseline && !lockState),
  ];
  return [
    `${counted(rows.length, 'skill')} checked${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.`,
    ...(warned > 0 ? [`${warned} with security warnings: \`skillwax scan FOLDER\` shows them.`] : []),
    ...(unpinned > 0
      ? [`${unpinned} not pinned, so a change would go unnoticed: \`skillwax approve FOLDER\` pins one.`]
      : []),
    ...(count(({ problems, lockState }) => problems.includes('drift') && !lockState) > 0
      ? ['To undo a change, install the skill again. To keep it, run `skillwax approve FOLDER`.']
      : []),
  ].join('\n');
}
