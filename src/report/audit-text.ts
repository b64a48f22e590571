import { securityFindings } from '../decide/facts.ts';
import type { Problem, Standing } from '../decide/standing.ts';
import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import type { Paint, Tone } from './paint.ts';
import { unmetInWords } from './reasons/requirements.ts';
import { VERDICT_WORDS } from './tally.ts';
import { problemsText, VERDICT_TONES } from './text.ts';
import { likelyCauseInWords } from './verification-answers.ts';

type Cell = [text: string, tone?: Tone];

export interface AuditRow extends Standing {
  /** Its path, as short as it can be shown. */
  place: string;
}

const MOST_CHANGES = 20;
const LONGEST_PADDED = 80;
const PROBLEM_WORDS: Record<Problem, string> = {
  revoked: 'revoked',
  invalid: 'with a damaged signature',
  drift: 'changed',
  mismatch: 'signed under another name',
  blocked: 'with a blocking security finding',
  policy: 'short of the policy',
  incomplete: 'not fully inspected',
};

/** One table, then the details of each skill that has a problem, then the totals. */
export function auditText(rows: readonly AuditRow[], paint: Paint): string {
  if (rows.length === 0) return 'No installed skill was found.';
  const details = rows.filter(({ problems }) => problems.length > 0).map((row) => detailsOf(row, paint));
  return [table(rows, paint), ...details, totals(rows)].join('\n\n');
}

function table(rows: readonly AuditRow[], paint: Paint): string {
  const heading = ['SKILL', 'SIGNER', 'DRIFT', 'VERDICT'].map((title): Cell => [title, 'dim']);
  const lines = [
    heading,
    ...rows.map((row): Cell[] => [[visible(row.place)], signerCell(row), driftCell(row), verdictCell(row)]),
  ];
  const widths = heading.map((_, column) =>
    Math.min(
      LONGEST_PADDED,
      lines.reduce((widest, cells) => Math.max(widest, cells[column]?.[0].length ?? 0), 0),
    ),
  );
  const painted = ([text, tone]: Cell, column: number): string =>
    (tone ? paint(tone, text) : text) + ' '.repeat(Math.max(0, (widths[column] ?? 0) - text.length));
  return lines.map((cells) => cells.map(painted).join('  ').trimEnd()).join('\n');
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

function driftCell({ baseline, problems, report, verification }: Standing): Cell {
  if (problems.includes('drift')) return [`changed since ${baseline?.kind}`, 'red'];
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

function detailsOf(row: AuditRow, paint: Paint): string {
  const { verification, report, problems, unmet } = row;
  const { revoked, reason, name, signedName, states } = verification;
  const lines = [
    ...(revoked.key ? ['Signed with a key you have revoked.'] : []),
    ...(revoked.fingerprint ? ['This release was withdrawn.'] : []),
    ...(problems.includes('invalid') ? [`The signature is damaged or does not match its contents: ${reason}.`] : []),
    ...(problems.includes('mismatch') ? [`It was signed as "${signedName}", and calls itself "${name}".`] : []),
    ...driftLines(row),
    ...(states.includes('signer-changed') ? ['It no longer has the signer that was recorded.'] : []),
    ...(states.includes('rollback') ? ['It was signed before the copy that was recorded.'] : []),
    ...unmet.map(unmetInWords),
  ];
  const findings = problemsText(
    { findings: securityFindings(report, 'block'), gaps: report.gaps },
    { paint, verbose: true },
  );
  const body = [...lines.map(visible), ...(findings ? findings.split('\n') : [])];
  return [paint('bold', visible(row.place)), ...body.map((line) => line && `  ${line}`)].join('\n');
}

/** Unescaped. Changes with no everyday explanation come first, so that a heap of caches cannot bury them. */
export function driftLines({ verification: { changes, likelyCauses }, problems, baseline }: Standing): string[] {
  if (!problems.includes('drift')) return [];
  const explained = new Set(likelyCauses.flatMap(({ paths }) => paths));
  const listed = (['modified', 'missing', 'added'] as const)
    .flatMap((kind) => changes[kind].map((path) => ({ kind, path })))
    .sort((left, right) => Number(explained.has(left.path)) - Number(explained.has(right.path)));
  return [
    `Changed since it was ${baseline?.kind}${baseline?.at ? ` on ${baseline.at.slice(0, 10)}` : ''}:`,
    ...listed.slice(0, MOST_CHANGES).map(({ kind, path }) => `  ${kind.padEnd(8)}  ${path}`),
    ...(listed.length > MOST_CHANGES
      ? [`  and ${listed.length - MOST_CHANGES} more, which \`audit --format json\` lists`]
      : []),
    ...likelyCauses.map(likelyCauseInWords),
  ];
}

function totals(rows: readonly Standing[]): string {
  const count = (test: (row: Standing) => boolean): number => rows.filter(test).length;
  const parts = Object.entries(PROBLEM_WORDS).flatMap(([problem, words]) => {
    const found = count(({ problems }) => problems.includes(problem as Problem));
    return found > 0 ? [`${found} ${words}`] : [];
  });
  const [warned, unpinned] = [
    count(({ report }) => securityFindings(report, 'warn').length > 0),
    count(({ baseline }) => !baseline),
  ];
  return [
    `${counted(rows.length, 'skill')} checked${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.`,
    ...(warned > 0 ? [`${warned} with security warnings: \`skillwax scan FOLDER\` shows them.`] : []),
    ...(unpinned > 0
      ? [`${unpinned} not pinned, so a change would go unnoticed: \`skillwax approve FOLDER\` pins one.`]
      : []),
    ...(count(({ problems }) => problems.includes('drift')) > 0
      ? ['To undo a change, install the skill again. To keep it, run `skillwax approve FOLDER`.']
      : []),
  ].join('\n');
}
