import type { Paint, Tone } from './paint.ts';

/** Its text is already escaped. */
export type Cell = [text: string, tone?: Tone];

const LONGEST_PADDED = 80;

export function table(titles: readonly string[], rows: readonly Cell[][], paint: Paint): string {
  const lines = [titles.map((title): Cell => [title, 'dim']), ...rows];
  const widths = titles.map((_, column) =>
    Math.min(
      LONGEST_PADDED,
      lines.reduce((widest, cells) => Math.max(widest, cells[column]?.[0].length ?? 0), 0),
    ),
  );
  const painted = ([text, tone]: Cell, column: number): string =>
    (tone ? paint(tone, text) : text) + ' '.repeat(Math.max(0, (widths[column] ?? 0) - text.length));
  return lines.map((cells) => cells.map(painted).join('  ').trimEnd()).join('\n');
}
