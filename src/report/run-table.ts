import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import type { Untouched } from './gate-json.ts';
import { codeSpan } from './markdown-syntax.ts';
import type { Paint, Tone } from './paint.ts';
import { type Cell, table } from './table.ts';

/** What ends a run on several packets. The first cell of a row is packet text, and the others are our own words. */
export interface Table {
  headings: string[];
  rows: { cells: string[]; tone: Tone }[];
  summary: string;
}

const MOST_MARKDOWN_ROWS = 150;
const LONGEST_NAME = 80;

export function summaryOf(
  counts: [count: number, what: string][],
  { unchanged, filesOutsidePackets }: Untouched,
): string {
  const all: typeof counts = [...counts, [unchanged.length, 'unchanged']];
  const total = all.reduce((sum, [count]) => sum + count, 0);
  const parts = all.filter(([count]) => count > 0).map(([count, what]) => counted(count, what, what));
  const outside =
    filesOutsidePackets > 0 ? ` Not read: ${counted(filesOutsidePackets, 'file')} outside any packet.` : '';
  return `${counted(total, 'packet')}: ${parts.join(', ')}.${outside}`;
}

export function tableText({ headings, rows, summary }: Table, paint: Paint): string {
  const painted = rows.map(({ cells, tone }) =>
    cells.map((cell, column): Cell => [visible(cell), column === 1 ? tone : undefined]),
  );
  return rows.length > 0 ? `${table(headings, painted, paint)}\n\n${summary}` : summary;
}

export function tableMarkdown({ headings, rows, summary }: Table): string {
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  // In a table a bar ends the cell even inside code, and a backslash could cancel its escape.
  const code = (name: string): string => codeSpan(name.slice(0, LONGEST_NAME).replace(/[|\\]/g, '\u00a6'));
  const shown = rows.slice(0, MOST_MARKDOWN_ROWS).map(({ cells: [name = '', ...rest] }) => line([code(name), ...rest]));
  const rest =
    rows.length > shown.length ? [`Not shown, for length: ${counted(rows.length - shown.length, 'more row')}.`] : [];
  const lines = [line(headings), line(headings.map(() => '---')), ...shown].join('\n');
  return [...(rows.length > 0 ? [lines] : []), ...rest, summary].join('\n\n');
}
