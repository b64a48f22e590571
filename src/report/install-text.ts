import type { Standing } from '../decide/standing.ts';
import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import { capabilityGroups } from '../judge/capability-groups.ts';
import type { FileChange } from '../judge/changed-words.ts';
import type { PacketDiff } from '../judge/diff.ts';
import type { Report } from '../model.ts';
import type { Verification } from '../signing/verification.ts';
import { changeLines } from './changes-text.ts';
import { diffLines, labelled } from './diff-text.ts';
import type { ApproveResult, InstallResult, RemoveResult } from './install-json.ts';
import { provenanceInWords } from './install-notices.ts';
import type { Paint } from './paint.ts';
import { PROBLEM_LINES } from './reasons/problems.ts';
import { refusalLines } from './reasons/refusal.ts';
import { problemsText, secondReadLines, verdictText } from './text.ts';
import { answerLines } from './verification-text.ts';

const MOST_VALUES = 8;
/** Shown in full, and even when there are none. */
const POWERS = { 'auto.run': 'runs unasked', 'tool.grant': 'pre-approved' };

/** What a person needs before they install or approve a packet. */
export function reviewText(verification: Verification, report: Report, paint: Paint): string {
  const summary = [
    `${paint('bold', visible(report.name ?? 'This packet'))}, from ${visible(report.target)}`,
    ...answerLines(verification, paint),
    ...labelled('scan', [verdictText(report, paint)], paint),
    ...secondReadLines(report, { paint }),
    ...powerLines(report, paint),
    ...otherCapabilityLines(report, paint),
  ];
  return [summary.join('\n'), problemsText(report, { paint, verbose: true })].filter(Boolean).join('\n\n');
}

export function updateText(diff: PacketDiff, paint: Paint, verbose = false): string {
  return [`Compared with the copy in ${visible(diff.old.target)}:`].concat(diffLines(diff, paint, verbose)).join('\n');
}

export function approvalText(
  approvable: Standing & { shown: Verification; changes: FileChange[] },
  paint: Paint,
  verbose = false,
): string {
  const { shown, report, problems, baseline, changes } = approvable;
  const drift = problems.includes('drift') && baseline?.kind !== 'signed' ? PROBLEM_LINES.drift(approvable) : [];
  const words = changes.map((change) => changeLines(change, paint, verbose).join('\n'));
  return [reviewText(shown, report, paint), drift.map(visible).join('\n'), ...words].filter(Boolean).join('\n\n');
}

export function installResultText({ outcome, location, scan, notices, refusals }: InstallResult): string {
  const files = `${counted(scan?.fileCount ?? 0, 'file')} in ${location}`;
  const lines = {
    installed: [...notices, `Installed ${files}`],
    installable: [...notices, `Would install ${files}`],
    outdated: [...notices, `Outdated: ${location}`, ...refusalLines(refusals)],
    'up-to-date': [`Up to date: ${location}`, ...notices],
    skipped: [[`Skipped: ${location}.`, ...notices].join(' ')],
    refused: notices,
    failed: notices,
  }[outcome];
  return lines.map(visible).join('\n');
}

export function approveResultText({ approved, scan, location, source, skill, ref, commit }: ApproveResult): string {
  const from = source === null ? '' : `, from ${provenanceInWords({ source, skill, ref, commit })}`;
  return approved ? visible(`Pinned ${counted(scan?.fileCount ?? 0, 'file')} in ${location}${from}`) : '';
}

export function removeResultText({ outcome, location }: RemoveResult): string {
  if (outcome === 'forgotten') return visible(`Removed the entry for ${location}, which was already gone`);
  return outcome === 'removed' ? visible(`Removed ${location}`) : '';
}

function powerLines({ capabilities }: Report, paint: Paint): string[] {
  return Object.entries(POWERS).flatMap(([id, label]) => {
    const values = capabilities
      .filter((capability) => capability.id === id)
      .map(
        ({ value, path, line }) => `${paint('yellow', visible(value))}  ${paint('dim', visible(`${path}:${line}`))}`,
      );
    return labelled(label, values.length > 0 ? values : ['none found'], paint);
  });
}

function otherCapabilityLines({ capabilities }: Report, paint: Paint): string[] {
  return capabilityGroups(capabilities.filter(({ id }) => !(id in POWERS))).flatMap(([label, found]) => {
    const values = found.slice(0, MOST_VALUES).map(({ value }) => visible(value));
    const rest = found.length > MOST_VALUES ? ` and ${found.length - MOST_VALUES} more` : '';
    return labelled(label, [values.join(', ') + rest], paint);
  });
}
