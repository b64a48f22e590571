import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import type { Finding, Report } from '../model.ts';
import type { Paint } from './paint.ts';
import { countOf } from './tally.ts';
import { verdictLine } from './text.ts';
import { findingText, gapText } from './text-findings.ts';

/** One rule's findings in one file of a packet. */
interface Shown {
  report: Report;
  folder: string;
  findings: Finding[];
}

interface Outcome {
  allowlist: string;
  taken: Shown[];
  left: Shown[];
  needsAdministrator: boolean;
  reports: Report[];
}

export function itemText({ findings }: Shown, paint: Paint): string {
  return findings.map((finding) => findingText({ ...finding, allowed: null }, paint)).join('\n\n');
}

export function itemsText(items: readonly Shown[], paint: Paint): string[] {
  const isOnePacket = items.every(({ folder, report }) => folder === '' && report === items[0]?.report);
  return items.map((item, index) => {
    const isFirst = !isOnePacket && item.report !== items[index - 1]?.report;
    return `${isFirst ? `${paint('bold', visible(item.report.target))}\n` : ''}${itemText(item, paint)}`;
  });
}

export function outcomeText({ allowlist, taken, left, needsAdministrator, reports }: Outcome, paint: Paint): string {
  if (reports.length === 0) return 'No finding is open.';
  const count = (items: readonly Shown[]): string =>
    counted(countOf(items.flatMap(({ findings }) => findings)), 'finding');
  return [
    taken.length > 0 ? `Accepted ${count(taken)}, recorded in ${visible(allowlist)}.` : 'Nothing was accepted.',
    ...(needsAdministrator
      ? ["Under your administrator's policy, only an allowlist that it names can clear a block."]
      : []),
    ...(left.length > 0 ? [`Left open: ${count(left)}.`] : []),
    ...reports.map((report) => verdictLine(report, paint)),
  ].join('\n');
}

export function gapsText({ allowlist, reports }: Outcome, paint: Paint): string {
  const gaps = reports.flatMap((report) => report.gaps);
  return [
    ...gaps.map((gap) => gapText(gap, paint)),
    '',
    `Accepted ${counted(gaps.length, 'gap')} for these exact files, recorded in ${visible(allowlist)}.`,
    'That counts for install, approve, audit and the hook. A scan stays incomplete, and a gate still rejects it.',
  ].join('\n');
}
