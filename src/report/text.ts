import { visible } from '../formats/visible.ts';
import { counted, sizeInWords } from '../formats/words.ts';
import { capabilityGroups } from '../judge/capability-groups.ts';
import type { Report, Verdict } from '../model.ts';
import { lineageInWords } from './lineage-text.ts';
import type { Paint, Tone } from './paint.ts';
import type { Printer } from './printer.ts';
import { secondReadInWords } from './setup-notices.ts';
import { countOf, countsInWords, type Tally, VERDICT_MEANINGS, VERDICT_WORDS } from './tally.ts';
import { findingText, gapText, SEVERITY_TONES } from './text-findings.ts';

export const VERDICT_TONES: Record<Verdict, Tone> = {
  blocked: 'red',
  incomplete: 'yellow',
  'needs-review': 'yellow',
  'nothing-known-found': 'green',
};

const LABEL_WIDTH = 13;
const MOST_VALUES = 6;
const LONGEST_VALUE = 60;
const MOST_ALLOWED = 5;
const MOST_GAPS = 20;
/** With more packets than this, one that passes takes a single line. */
const FEW_PACKETS = 5;

export interface TextOptions {
  paint: Paint;
  /** Nothing is shortened, and every file is listed. */
  verbose?: boolean | undefined;
  /** Further text under a packet's report. */
  after?: ((report: Report, paint: Paint) => string) | undefined;
}

export function textPrinter(total: number, options: TextOptions): Printer {
  const { paint, verbose, after } = options;
  let isAfterLine = false;
  let meaning = '';
  return {
    packet(report) {
      const isLine = total > FEW_PACKETS && !verbose && !after && report.verdict === 'nothing-known-found';
      const gap = isAfterLine && !isLine ? '\n' : '';
      isAfterLine = isLine;
      meaning = VERDICT_MEANINGS[report.verdict];
      if (isLine) return `${verdictLine(report, paint)}\n`;
      return `${gap}${[reportText(report, options), after?.(report, paint)].filter(Boolean).join('\n\n')}\n\n`;
    },
    end(tally) {
      const lines = total > 1 ? [summaryText(tally, paint)] : [meaning, ...outsideLines(tally)];
      return `${isAfterLine ? '\n' : ''}${lines.join('\n')}\n`;
    },
  };
}

/** One packet: its verdict, findings and gaps, and what it holds and can do. */
function reportText(report: Report, options: TextOptions): string {
  const parts = [verdictLine(report, options.paint), problemsText(report, options), factsText(report, options)];
  return parts[1] ? parts.join('\n\n') : `${parts[0]}\n${parts[2]}`;
}

/** `notes: needs review (2 warnings, 1 allowed)`. */
export function verdictLine(report: Report, paint: Paint): string {
  return `${paint('bold', visible(report.target))}: ${verdictText(report, paint)}`;
}

export function verdictText(report: Pick<Report, 'verdict' | 'findings' | 'gaps'>, paint: Paint): string {
  const counts = countsInWords(report);
  return paint(VERDICT_TONES[report.verdict], VERDICT_WORDS[report.verdict]) + (counts && ` (${counts})`);
}

/** Findings and gaps, or nothing when there are none. */
export function problemsText({ findings, gaps }: Pick<Report, 'findings' | 'gaps'>, options: TextOptions): string {
  const { paint, verbose } = options;
  const open = findings.filter(({ allowed }) => !allowed).map((finding) => findingText(finding, paint));
  const allowed = findings.filter((finding) => finding.allowed);
  const unlisted = (count: number, what: string): string[] =>
    count > 0 ? [paint('dim', `... and ${counted(count, what)}; --verbose lists them`)] : [];
  const [mostGaps, mostAllowed] = verbose ? [gaps.length, allowed.length] : [MOST_GAPS, MOST_ALLOWED];
  const gapLines = gaps.slice(0, mostGaps).map((gap) => gapText(gap, paint));
  const allowedLines = allowed.slice(0, mostAllowed).map((finding) => findingText(finding, paint));
  return [
    ...open,
    [...gapLines, ...unlisted(gaps.length - mostGaps, 'more gap')].join('\n'),
    [...allowedLines, ...unlisted(countOf(allowed.slice(mostAllowed)), 'more allowed finding')].join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The fingerprint, the files, the capabilities and what was left out. */
export function factsText(report: Report, options: TextOptions): string {
  const { paint, verbose } = options;
  const litter = report.files.filter(({ role }) => role === 'litter').map(({ path }) => path);
  const files = verbose
    ? report.files.map(({ path, readAs, size }) => `${path} (${readAs}, ${sizeInWords(size)})`)
    : [];
  return [
    ...rows('fingerprint', [report.fingerprint ?? 'none'], paint),
    ...rows('files', [String(report.fileCount), ...files], paint),
    ...rows('listed as', report.listedAs && report.listedAs !== report.name ? [report.listedAs] : [], paint),
    ...rows('made from', report.lineage ? [lineageInWords(report.lineage)] : [], paint),
    ...capabilityLines(report, options),
    ...rows(
      'litter',
      litter.length > 0 ? [`${inBrief(litter, verbose)} (scanned, not part of the packet)`] : [],
      paint,
    ),
    ...secondReadLines(report, options),
    ...rows('left out', report.gitLeftOut ? ['.git (not part of the packet)'] : [], paint),
  ].join('\n');
}

export function secondReadLines({ secondRead }: Report, { paint, verbose }: TextOptions): string[] {
  if (!secondRead) return [];
  const unsent =
    secondRead.leftOut.length > 0 ? [`not sent, by your choice: ${inBrief(secondRead.leftOut, verbose)}`] : [];
  return rows('second read', [secondReadInWords(secondRead), ...unsent], paint);
}

/** A label and its text, which the caller has escaped. */
export function row(label: string, text: string, paint: Paint): string {
  return `  ${paint('dim', `${label} `.padEnd(LABEL_WIDTH))}${text}`;
}

function rows(label: string, values: readonly string[], paint: Paint): string[] {
  return values.map((value, index) => row(index > 0 ? '' : label, visible(value), paint));
}

export function capabilityLines({ capabilities }: Report, { paint, verbose }: TextOptions): string[] {
  return capabilityGroups(capabilities).flatMap(([label, found]) => {
    const values = found.map(({ value, path, line }) => (verbose ? `${value}  (${path}:${line})` : value));
    return rows(label, verbose ? values : [inBrief(values)], paint);
  });
}

function inBrief(values: readonly string[], verbose = false): string {
  if (verbose) return values.join(', ');
  // A host is never cut short: its end says whose it is.
  const short = (value: string): string =>
    value.length > LONGEST_VALUE && value.includes(' ') ? `${value.slice(0, LONGEST_VALUE)}…` : value;
  const rest = values.length - MOST_VALUES;
  return values.slice(0, MOST_VALUES).map(short).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** A run's packets by verdict, and by rule. */
export function summaryText(tally: Tally, paint: Paint): string {
  const rules = tally.rules();
  const width = Math.max(0, ...rules.map(({ rule }) => rule.length));
  const byRule = rules.map(
    ({ rule, severity, packets }) =>
      `  ${paint(SEVERITY_TONES[severity], severity.padEnd(7))}${rule.padEnd(width)}  ${counted(packets, 'packet')}`,
  );
  return [`${tally.inWords()}.`, ...byRule, ...outsideLines(tally)].join('\n');
}

export function outsideLines({ filesOutside }: Tally): string[] {
  return filesOutside > 0 ? [`Not scanned: ${counted(filesOutside, 'file')} outside any packet.`] : [];
}
