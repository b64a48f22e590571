import { lowerBound } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { isScript, RESOLVED_COMMAND } from './regions.ts';
import { BLANK, type Spot, type Value } from './values.ts';

const QUOTED = /"[^"]{0,4000}"/g;

interface Line {
  content: string;
  span: Span;
}

/**
 * Commands as single lines, with their variables filled in, so that a pattern need know only that spelling. A text's
 * commands make one derived text, which costs far less than one each.
 */
export class ResolvedCommands {
  private readonly lines = new Map<Text, Map<string, Line>>();

  add({ text, span }: Spot, command: string): void {
    const content = `${command.replace(BLANK, '$$VALUE')}\n\n`;
    const lines = this.lines.get(text) ?? new Map<string, Line>();
    this.lines.set(text, lines.set(`${span.start} ${content}`, { content, span }));
  }

  derive(inspection: Inspection): void {
    for (const [text, byKey] of this.lines) {
      const lines = [...byKey.values()];
      const starts = [0];
      for (const { content } of lines) starts.push((starts.at(-1) as number) + content.length);
      const map = (offset: number): number => {
        const index = Math.min(lowerBound(starts, offset + 1), lines.length) - 1;
        const { content: line, span } = lines[index] as Line;
        // Places are asked of a fact's start, and must be those of the statement and not of a string in it.
        return offset - (starts[index] as number) >= line.length - 2 ? span.end : span.start;
      };
      const content = lines.map((line) => line.content).join('');
      const derived = inspection.derive(text, {
        content,
        language: isScript(text) ? 'shell' : 'text',
        how: RESOLVED_COMMAND,
        span: { start: 0, end: text.content.length },
        map,
      });
      // A quoted argument that is run comes back as a line of its own. Any other is only given to a program.
      derived?.mark('data', () =>
        Array.from(content.matchAll(QUOTED), ({ 0: quoted, index }) => ({ start: index, end: index + quoted.length })),
      );
    }
  }
}

export function commandLine(words: readonly Value[]): string {
  const isPrinted = words[0]?.text === 'echo' || words[0]?.text === 'printf';
  return words.map(({ text }) => (!isPrinted && /[\s|;]/.test(text) ? `"${text}"` : text)).join(' ');
}
