import { counted } from '../formats/words.ts';
import type { PacketDiff } from '../judge/diff.ts';
import { diffLines } from './diff-text.ts';
import { codeBlock, codeSpan } from './markdown-syntax.ts';
import { plain } from './paint.ts';
import { type Table, tableMarkdown } from './run-table.ts';

/** GitHub refuses a comment of more than 65,536 characters. */
const ROOM = 62_000;
const ROOM_FOR_CHANGES = 15_000;
const LONGEST_LINE = 2000;

/** The changed words, in a block that GitHub colours by the sign in front of each line. */
export function changesMarkdown(diff: PacketDiff, room = ROOM_FOR_CHANGES): string {
  const lines = diffLines(diff, plain, true).map((line) =>
    line.length > LONGEST_LINE ? `${line.slice(2, LONGEST_LINE)}…` : line.slice(2),
  );
  const shown = fitting(lines, room);
  const block = codeBlock(shown).replace(/^(`+)text/, '$1diff');
  return [block, ...leftOut(lines.length - shown.length, 'more line')].join('\n\n');
}

export function diffMarkdown(diff: PacketDiff, isAlone: boolean): string {
  const heading = `## skillwax diff: ${codeSpan(diff.new.target)}`;
  return `${heading}\n\n${changesMarkdown(diff, isAlone ? ROOM - ROOM_FOR_CHANGES : ROOM_FOR_CHANGES)}\n`;
}

/** One comment: the sections that fit, and the table. */
export function runMarkdown(sections: readonly string[], table: Table): string {
  const ending = ['## All packets', tableMarkdown(table)];
  const shown = fitting(sections, ROOM - ending.join('').length);
  return `${[...shown, ...leftOut(sections.length - shown.length, 'more packet'), ...ending].join('\n\n')}\n`;
}

function fitting(parts: readonly string[], room: number): string[] {
  let used = 0;
  return parts.filter(({ length }) => {
    used += length + 2;
    return used <= room;
  });
}

function leftOut(count: number, what: string): string[] {
  return count > 0 ? [`Not shown, for length: ${counted(count, what)}. The other formats list all.`] : [];
}
