import { counted } from '../formats/words.ts';
import { VERDICTS } from '../judge/verdict.ts';
import type { AppliedPolicy, Finding, Report, Verdict } from '../model.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { TOOL } from '../tool.ts';
import type { GateResult } from './gate-json.ts';
import { digestsOf } from './gate-text.ts';
import { codeBlock, codeSpan, prose } from './markdown-syntax.ts';
import { plain } from './paint.ts';
import type { Printer } from './printer.ts';
import { policiesInWords } from './setup-notices.ts';
import { countOf, VERDICT_MEANINGS } from './tally.ts';
import { factsText, outsideLines, verdictText } from './text.ts';
import { evidenceLines, placeOf, relatedLines } from './text-findings.ts';
import { answerLines } from './verification-text.ts';

/** GitHub refuses a comment of more than 65,536 characters. */
const ROOM = 60_000;
/** When there are several, so that one packet cannot crowd out the rest. */
const ROOM_FOR_ONE = 15_000;
const LONGEST_LINE = 1000;

/** One comment, worst packets first. What does not fit is counted. */
export function markdownPrinter(total: number, rules: RuleSet, policies?: AppliedPolicy[]): Printer {
  const kept = new Map<Verdict, { sections: string[]; length: number }>();
  return {
    packet(report) {
      const group = kept.get(report.verdict) ?? { sections: [], length: 0 };
      kept.set(report.verdict, group);
      if (group.length > ROOM) return '';
      const heading = `### ${codeSpan(report.target)}: ${verdictText(report, plain)}`;
      const section = [heading, reportBody(report, rules, total > 1 ? ROOM_FOR_ONE : ROOM / 2)].join('\n\n');
      group.sections.push(section);
      group.length += section.length;
      return '';
    },
    end(tally) {
      const sections = fitting(
        VERDICTS.flatMap((verdict) => kept.get(verdict)?.sections ?? []),
        ROOM,
      );
      const worst = VERDICTS.find((verdict) => tally.verdicts[verdict] > 0) ?? 'incomplete';
      return documentOf([
        `## skillwax scanned ${tally.inWords()}`,
        VERDICT_MEANINGS[worst],
        ...outsideLines(tally),
        ...sections,
        ...leftOut(tally.packets - sections.length, 'more packet'),
        `skillwax ${TOOL.version}, rules ${prose(rules.version)} (${codeSpan(rules.digest)})`,
        ...(policies ? [`Under ${prose(policiesInWords(policies))}`] : []),
      ]);
    },
  };
}

export function gateMarkdown(result: GateResult, rules: RuleSet): string {
  const { decision, reasons, scan, verification } = result;
  return documentOf([
    `## skillwax gate: ${decision} for ${codeSpan(scan.target)}`,
    reasons.map((reason) => `- **${reason.code}** (${reason.decision}): ${codeSpan(reason.message)}`).join('\n'),
    `### Scan: ${verdictText(scan, plain)}`,
    VERDICT_MEANINGS[scan.verdict],
    reportBody(scan, rules, ROOM / 2),
    '### Signature',
    listing(answerLines(verification, plain)),
    digestsOf(result)
      .map(([label, digest]) => `- ${label}: ${codeSpan(digest)}`)
      .join('\n'),
  ]);
}

function reportBody(report: Report, rules: RuleSet, room: number): string {
  const [open, allowed] = [false, true].map((wanted) => report.findings.filter((one) => !!one.allowed === wanted));
  const gaps = report.gaps.map(({ path, reason }) => `**gap** in ${codeSpan(path)}: ${codeSpan(reason)}`);
  const items = (open ?? []).map((finding) => findingMarkdown(finding, rules));
  const all = [...items, ...gaps, ...(allowed ?? []).map(allowedMarkdown)];
  const shown = fitting(all, room);
  return [
    ...shown,
    ...leftOut(all.length - shown.length, 'more finding or gap', 'more findings or gaps'),
    listing(factsText(report, { paint: plain }).split('\n')),
  ].join('\n\n');
}

function findingMarkdown(finding: Finding, rules: RuleSet): string {
  const rule = rules.rule(finding.rule);
  // A fix written for this very place quotes the packet.
  const isOwnFix = finding.fix !== rule?.fix;
  const more = finding.more ? `, and ${counted(finding.more, 'more place')} in this file` : '';
  return [
    `**${finding.severity}** ${codeSpan(finding.rule)} at ${codeSpan(placeOf(finding))}${more}`,
    listing([
      ...evidenceLines(finding, plain),
      ...relatedLines(finding, plain),
      ...(isOwnFix ? [`  ${finding.fix}`] : []),
    ]),
    prose([rule?.why ?? '', isOwnFix ? '' : finding.fix].join(' ').trim()),
  ].join('\n\n');
}

function allowedMarkdown(finding: Finding): string {
  const place = `${codeSpan(placeOf(finding))}${finding.more ? ` (${counted(countOf([finding]), 'place')})` : ''}`;
  return `**allowed** ${codeSpan(finding.rule)} at ${place}: ${codeSpan(finding.allowed?.reason ?? '')}`;
}

/** Lines of the text format, without their indent. */
function listing(lines: readonly string[]): string {
  const cut = lines.map((line) => (line.length > LONGEST_LINE ? `${line.slice(2, LONGEST_LINE)}…` : line.slice(2)));
  const shown = fitting(cut, ROOM / 10);
  return codeBlock(shown.length < cut.length ? [...shown, '…'] : shown);
}

function fitting(parts: readonly string[], room: number): string[] {
  let used = 0;
  const end = parts.findIndex((part) => {
    used += part.length + 2;
    return used > room;
  });
  return parts.slice(0, end < 0 ? undefined : end);
}

function leftOut(count: number, singular: string, plural?: string): string[] {
  return count > 0 ? [`Not shown, for length: ${counted(count, singular, plural)}. The other formats list all.`] : [];
}

function documentOf(blocks: readonly string[]): string {
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
