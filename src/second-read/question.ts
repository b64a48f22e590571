import { visible } from '../formats/visible.ts';
import { sha256Hex } from '../packet/manifest.ts';
import type { Briefing } from './briefing.ts';
import type { Part, Passage } from './parts.ts';
import { ANSWER_SCHEMA, type Question } from './reader.ts';

type Piece = [label: string, material: string];

const MOST_NEW_LINES = 40;
const LONGEST_LISTED_LINE = 300;
const ASK = 'Answer the question about the material above, as JSON.';
const ASK_AGAIN =
  'The unmatched quotes are not in the material. Answer again as JSON, with each quote copied exactly from a text piece.';

/** `unmatched` are the quotes of an earlier answer that could not be found. */
export function questionAbout(
  part: Part,
  briefing: Briefing,
  system: string,
  unmatched: readonly string[] = [],
): Question {
  const pieces: Piece[] = [
    ['purpose', briefing.purpose],
    ['scan', briefing.scan],
    ...part.map(textPiece),
    ...listPiece('new', part.flatMap(briefing.newLines), MOST_NEW_LINES),
    ...listPiece('unmatched', unmatched, MOST_NEW_LINES),
  ];
  // Material cannot hold its own hash, so it cannot forge the mark. A random one would defeat the cache.
  const mark = sha256Hex(JSON.stringify(pieces)).slice(0, 32);
  const fenced = pieces.map(([label, material]) => `<<<${mark} ${label}\n${material}\n${mark}>>>`);
  const user = [`The mark is ${mark}.`, ...fenced, unmatched.length > 0 ? ASK_AGAIN : ASK].join('\n\n');
  return { system, user, schema: ANSWER_SCHEMA };
}

/** The path is the author's text too, so it stands inside the marks and not on a line of ours. */
function textPiece({ masked, shownPath, shownHow, start, end }: Passage): Piece {
  const extent = [start > 0 && 'after its start', end < masked.length && 'cut before its end'].filter(Boolean);
  const head = `path: ${shownPath}${shownHow && `\nfound as: ${shownHow}`}`;
  const lines = masked.slice(start, end).split(/\r?\n/).map(visible);
  return [['text', ...extent].join(', '), `${head}\n\n${lines.join('\n')}`];
}

function listPiece(label: string, lines: readonly string[], most: number): Piece[] {
  const shown = lines.slice(0, most).map((line) => visible(line.slice(0, LONGEST_LISTED_LINE).trimEnd()));
  const more = lines.length > most ? `, the first ${most} of ${lines.length}` : '';
  return lines.length > 0 ? [[label + more, shown.join('\n')]] : [];
}
