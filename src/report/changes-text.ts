import { visible, withShortRuns } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import { type ChangedLine, type FileChange, piecesOf } from '../judge/changed-words.ts';
import type { Paint } from './paint.ts';

const MOST_LINES = 80;
/** Of the unchanged text beside a changed word, in characters. */
const CONTEXT = 40;
const MARKS = { added: ['+', '{+', '+}', 'green'], removed: ['-', '[-', '-]', 'red'] } as const;

export const NO_LINES: Record<NonNullable<FileChange['noLines']>, string> = {
  'not-text': 'It is not text, so no words are shown.',
  'too-large': 'It is too large for its words to be compared.',
  encoding: 'Only its line ends or encoding differ.',
};

/** The sign stands before the packet's text, so marks that the packet itself holds cannot pass a new line off as gone. */
export function changeLines({ path, lines, noLines }: FileChange, paint: Paint, verbose = false): string[] {
  const shown = verbose ? lines : lines.slice(0, MOST_LINES);
  const width = String(shown.reduce((most, { line }) => Math.max(most, line), 0)).length;
  const rest = lines.length - shown.length;
  return [
    `  ${paint('bold', visible(path))}`,
    ...(noLines ? [`  ${paint('dim', NO_LINES[noLines])}`] : []),
    ...shown.map((line) => {
      const [sign, , , tone] = MARKS[line.kind];
      return `  ${paint(tone, sign)} ${paint('dim', `${String(line.line).padStart(width)} |`)} ${marked(line, paint)}`;
    }),
    ...(rest > 0 ? [`  ${paint('yellow', `... and ${counted(rest, 'more line')}; skillwax diff shows all`)}`] : []),
  ];
}

function marked(line: ChangedLine, paint: Paint): string {
  const [, open, close, tone] = MARKS[line.kind];
  if (line.words.length === 0) return paint(tone, withShortRuns(line.text));
  return piecesOf(line)
    .map((piece, index, all) =>
      index % 2 === 1
        ? paint(tone, open + withShortRuns(piece) + close)
        : withShortRuns(shortened(piece, index, all.length)),
    )
    .join('');
}

function shortened(piece: string, index: number, count: number): string {
  const characters = [...piece];
  if (characters.length <= 3 * CONTEXT) return piece;
  const [head, tail] = [characters.slice(0, CONTEXT).join(''), characters.slice(-CONTEXT).join('')];
  return `${index > 0 ? head : ''}…${index < count - 1 ? tail : ''}`;
}
