import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import type { Finding, Gap, Severity } from '../model.ts';
import { acceptedBeforeInWords } from './accepted-before.ts';
import type { Paint, Tone } from './paint.ts';

export const SEVERITY_TONES: Record<Severity, Tone> = { block: 'red', warn: 'yellow', note: 'cyan' };
const LABEL_WIDTH = 7;
/** Past this column a message goes under the carets, not beside them. */
const LAST_COLUMN = 110;
const WIDE = /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\p{Emoji_Presentation}]/gu;

/** One finding, as a compiler would print it. An allowed one takes a single line. */
export function findingText(finding: Finding, paint: Paint): string {
  const { severity, rule, allowed, more } = finding;
  const place = visible(placeOf(finding));
  const further = more ? `and ${counted(more, 'more', 'more')} of this rule in this file` : '';
  if (allowed) {
    return paint('dim', `allowed  ${rule}  ${place}${further && ` (${further})`}: ${visible(allowed.reason)}`);
  }
  return [
    `${paint(SEVERITY_TONES[severity], severity.padEnd(LABEL_WIDTH))}${paint('bold', rule)}  ${place}`,
    ...evidenceLines(finding, paint),
    ...(finding.fullText ? [paint('dim', '  To read the whole text, use: skillwax scan --format html')] : []),
    ...relatedLines(finding, paint),
    `  ${visible(finding.fix)}`,
    ...(finding.acceptedBefore ? [paint('cyan', `  ${visible(acceptedBeforeInWords(finding.acceptedBefore))}`)] : []),
    ...(further ? [paint('dim', `  ... ${further}`)] : []),
  ].join('\n');
}

export function relatedLines({ related = [] }: Finding, paint: Paint): string[] {
  return related.flatMap((other) => [
    paint('dim', `  at ${visible(placeOf(other))}`),
    ...evidenceLines({ ...other, severity: 'note', message: other.label }, paint),
  ]);
}

export function gapText({ path, reason }: Gap, paint: Paint): string {
  const place = path === '.' ? 'the packet' : visible(path);
  return `${paint('yellow', 'gap'.padEnd(LABEL_WIDTH))}${place} was not fully inspected: ${visible(reason)}`;
}

/** `a.sh:3:1`, or the path alone for a finding about a whole file. */
export function placeOf({
  path,
  line,
  column,
  excerpt,
}: Pick<Finding, 'path' | 'line' | 'column' | 'excerpt'>): string {
  if (excerpt !== '' || column > 1) return `${path}:${line}:${column}`;
  return line > 1 ? `${path}:${line}` : path;
}

export function evidenceLines(
  {
    excerpt,
    highlight,
    line,
    severity,
    ...finding
  }: Pick<Finding, 'excerpt' | 'highlight' | 'line' | 'severity' | 'message'>,
  paint: Paint,
): string[] {
  const message = visible(finding.message);
  if (excerpt === '') return [`  ${message}`];
  const { start, end } = highlight ?? { start: 0, end: excerpt.length };
  const gutter = `  ${' '.repeat(String(line).length)} | `;
  const indent = ' '.repeat(widthOf(excerpt.slice(0, start)));
  const carets = '^'.repeat(Math.max(1, widthOf(excerpt.slice(start, end))));
  const source = paint('dim', `  ${line} | `) + visible(excerpt);
  const marker = paint('dim', gutter) + indent + paint(SEVERITY_TONES[severity], carets);
  const fits = gutter.length + indent.length + carets.length + message.length < LAST_COLUMN;
  return fits ? [source, `${marker} ${message}`] : [source, marker, `  ${message}`];
}

/** Terminal columns: a combining mark takes none, and an East Asian character or emoji two. */
function widthOf(text: string): number {
  return [...text.replace(/\p{M}/gu, '').replace(WIDE, '  ')].length;
}
