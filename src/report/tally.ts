import { counted } from '../formats/words.ts';
import { SEVERITY_RANK } from '../judge/verdict.ts';
import type { Finding, Report, Severity, Verdict } from '../model.ts';

export const VERDICT_WORDS: Record<Verdict, string> = {
  blocked: 'blocked',
  incomplete: 'incomplete',
  'needs-review': 'needs review',
  'nothing-known-found': 'nothing known found',
};

export const VERDICT_MEANINGS: Record<Verdict, string> = {
  blocked: 'Blocked: do not ship or install this until each blocking finding is fixed.',
  incomplete: 'Incomplete: a part could not be inspected, so nothing can be said about it.',
  'needs-review': 'Needs review: each warning has honest uses, so a person should look before trusting it.',
  'nothing-known-found':
    'Nothing known found: that is no guarantee, since a new or reworded attack can pass the rules.',
};

export interface RuleTally {
  rule: string;
  severity: Severity;
  /** Packets whose gravest open finding of this rule has this severity. */
  packets: number;
}

/** What a run found, in memory that does not grow with the number of packets. */
export class Tally {
  packets = 0;
  allowed = 0;
  filesOutside = 0;
  readonly verdicts: Record<Verdict, number> = {
    blocked: 0,
    incomplete: 0,
    'needs-review': 0,
    'nothing-known-found': 0,
  };
  private readonly byRule = new Map<string, RuleTally>();

  add({ verdict, findings }: Report): void {
    this.packets++;
    this.verdicts[verdict]++;
    this.allowed += countOf(findings.filter(({ allowed }) => allowed));
    const gravest = new Map<string, Severity>();
    for (const { rule, severity, allowed } of findings) {
      if (!allowed && SEVERITY_RANK[severity] <= SEVERITY_RANK[gravest.get(rule) ?? 'note'])
        gravest.set(rule, severity);
    }
    for (const [rule, severity] of gravest) {
      const tally = this.byRule.get(`${rule} ${severity}`) ?? { rule, severity, packets: 0 };
      tally.packets++;
      this.byRule.set(`${rule} ${severity}`, tally);
    }
  }

  rules(): RuleTally[] {
    return [...this.byRule.values()].sort(
      (left, right) =>
        SEVERITY_RANK[left.severity] - SEVERITY_RANK[right.severity] ||
        right.packets - left.packets ||
        (left.rule < right.rule ? -1 : 1),
    );
  }

  /** `12 packets: 1 blocked, 11 nothing known found (2 findings allowed)`. */
  inWords(): string {
    const parts = (Object.entries(this.verdicts) as [Verdict, number][])
      .filter(([, count]) => count > 0)
      .map(([verdict, count]) => counted(count, VERDICT_WORDS[verdict], VERDICT_WORDS[verdict]));
    const allowed = this.allowed > 0 ? ` (${counted(this.allowed, 'finding')} allowed)` : '';
    return `${counted(this.packets, 'packet')}: ${parts.join(', ')}${allowed}`;
  }
}

/** With those that are counted and not listed. */
export function countOf(findings: readonly Finding[]): number {
  return findings.reduce((total, { more = 0 }) => total + 1 + more, 0);
}

/** `1 blocking, 2 warnings, 3 allowed`, or nothing. */
export function countsInWords({ findings, gaps }: Pick<Report, 'findings' | 'gaps'>): string {
  const open = (severity: Severity): number =>
    countOf(findings.filter((finding) => finding.severity === severity && !finding.allowed));
  const counts: [count: number, singular: string, plural?: string][] = [
    [open('block'), 'blocking', 'blocking'],
    [gaps.length, 'gap'],
    [open('warn'), 'warning'],
    [open('note'), 'note'],
    [countOf(findings.filter(({ allowed }) => allowed)), 'allowed', 'allowed'],
  ];
  return counts.flatMap((count) => (count[0] > 0 ? counted(...count) : [])).join(', ');
}
