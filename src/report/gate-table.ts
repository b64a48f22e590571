import type { Decision } from '../decide/gate.ts';
import type { GateResult, Untouched } from './gate-json.ts';
import { DECISION_TONES } from './gate-text.ts';
import { summaryOf, type Table } from './run-table.ts';

const GRAVEST_FIRST: readonly Decision[] = ['reject', 'review', 'accept'];

/** Keeps a row for each decision, and none of its report. */
export class GateTable {
  private readonly decided: { name: string; decision: Decision; codes: string[] }[] = [];

  add({ scan, decision, reasons }: GateResult): void {
    const name = scan.listedAs ?? scan.target.replace(/^.*#[0-9a-f]{40,64}:(?=.)/s, '');
    this.decided.push({ name, decision, codes: reasons.map(({ code }) => code) });
  }

  get decision(): Decision {
    return GRAVEST_FIRST.find((wanted) => this.decided.some(({ decision }) => decision === wanted)) ?? 'accept';
  }

  table(untouched: Untouched): Table {
    const groups = GRAVEST_FIRST.map((wanted) => this.decided.filter(({ decision }) => decision === wanted));
    const counts = groups.map((group, index): [number, string] => [group.length, GRAVEST_FIRST[index] ?? '']);
    return {
      headings: ['packet', 'decision', 'reasons'],
      rows: [
        ...groups.flat().map(({ name, decision, codes }) => ({
          cells: [name, decision, codes.join(', ')],
          tone: DECISION_TONES[decision],
        })),
        ...untouched.removed.map((name) => ({ cells: [name, 'removed', ''], tone: 'dim' as const })),
      ],
      summary: summaryOf([...counts, [untouched.removed.length, 'removed']], untouched),
    };
  }
}
