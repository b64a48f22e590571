import { codeBlock, codeSpan } from '../markdown-syntax.ts';
import type { TrialResult } from './json.ts';
import { footnotesOf, OUTCOME_WORDS, reasonsOf } from './outcome.ts';
import { type Table, tablesOf } from './tables.ts';

/** A comment on a pull request has a limit on its size. */
const MOST_ROWS = 40;

export function trialMarkdown(result: TrialResult): string {
  const parts = [
    `## skillwax trial of ${codeSpan(result.target)}: ${OUTCOME_WORDS[result.outcome]}`,
    sentences([...reasonsOf(result), ...result.warnings]),
    ...tablesOf(result).flatMap((table) => [`### ${table.title}`, tableMarkdown(table), sentences(table.notes)]),
    sentences(footnotesOf(result)),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/** They hold packet text, which goes only in code. */
function sentences(lines: readonly string[]): string {
  const more = lines.length > MOST_ROWS ? [`and ${lines.length - MOST_ROWS} more`] : [];
  return lines.length > 0 ? codeBlock([...lines.slice(0, MOST_ROWS), ...more]) : '';
}

function tableMarkdown({ columns, rows }: Table): string {
  const isFigure = (text: string): boolean => /^[\d/%$(),. -]+$/.test(text);
  const cell = (text: string): string => (isFigure(text) ? text : codeSpan(text).replaceAll('|', '\\|'));
  const lines = [columns, columns.map(() => '---'), ...rows.slice(0, MOST_ROWS).map((row) => row.map(cell))];
  const more = rows.length > MOST_ROWS ? `\n\nThe other formats have ${rows.length - MOST_ROWS} more.` : '';
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') + more;
}
