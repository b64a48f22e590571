import type { VNode } from 'preact';
import { counted } from '../../formats/words.ts';
import { openFindings } from '../../judge/verdict.ts';
import type { Finding, Report, Severity, Verdict } from '../../model.ts';
import { countOf } from '../tally.ts';
import type { Standing } from '../verification-said.ts';
import { Badge, Banner } from './status.tsx';

/** A pass gets no tick: it says only that no rule matched. */
export const VERDICT_WORDS: Record<Verdict, { label: string; standing: Standing; meaning: string }> = {
  blocked: { label: 'Blocked', standing: 'bad', meaning: 'Do not use it as it is.' },
  incomplete: { label: 'Incomplete', standing: 'caution', meaning: 'What was not read could hold anything.' },
  'needs-review': {
    label: 'Needs review',
    standing: 'caution',
    meaning: 'There can be an honest cause, so read each one before you decide.',
  },
  'nothing-known-found': {
    label: 'Nothing known found',
    standing: 'neutral',
    meaning: 'A new or reworded attack can still pass a pattern scan.',
  },
};

/** With those that were counted and not listed. */
export function openCount(findings: readonly Finding[], severity: Severity): number {
  return countOf(openFindings(findings, severity));
}

export function VerdictBadge({ verdict }: { verdict: Verdict }): VNode {
  const { label, standing } = VERDICT_WORDS[verdict];
  return <Badge standing={standing}>{label}</Badge>;
}

export function VerdictBanner({ report }: { report: Report }): VNode {
  const { label, standing, meaning } = VERDICT_WORDS[report.verdict];
  return (
    <Banner standing={standing}>
      <p class="headline">{label}</p>
      <p>
        {tallyOf(report)}. {meaning}
      </p>
    </Banner>
  );
}

function tallyOf({ findings, gaps, fileCount }: Report): string {
  const counts: [number, string, string?][] = [
    [openCount(findings, 'block'), 'blocking finding'],
    [gaps.length, 'part not read', 'parts not read'],
    [openCount(findings, 'warn'), 'warning'],
    [countOf(findings.filter(({ allowed }) => allowed !== null)), 'allowed finding'],
  ];
  const listed = counts.filter(([count]) => count > 0).map((count) => counted(...count));
  return listed.length > 0 ? listed.join(', ') : `${counted(fileCount, 'file')} read`;
}
