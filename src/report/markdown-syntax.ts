import { visible } from '../formats/visible.ts';

// Packet text goes only in code. Backslashes would not do: GitHub links addresses and @names after it parses.

const LONGEST_SPAN = 500;

export function codeSpan(text: string): string {
  const shown = visible(text.length > LONGEST_SPAN ? `${text.slice(0, LONGEST_SPAN)}…` : text);
  const ticks = fenceFor(shown, 1);
  const pad = /^[` ]|[` ]$|^$/.test(shown) ? ' ' : '';
  return ticks + pad + shown + pad + ticks;
}

export function codeBlock(lines: readonly string[]): string {
  const body = lines.map(visible).join('\n');
  const fence = fenceFor(body, 3);
  return `${fence}text\n${body}\n${fence}`;
}

/** A rule's own wording, which is the operator's: its code spans stay, and what would be markup is escaped. */
export function prose(text: string): string {
  return visible(text.replace(/\s+/g, ' ')).replace(/`[^`]+`|[\\`*_[\]<>&|~#$]/g, (found) =>
    found.length > 1 ? found : `\\${found}`,
  );
}

function fenceFor(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), least));
}
