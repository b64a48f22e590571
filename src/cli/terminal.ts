import { visible } from '../formats/visible.ts';
import { coloured, type Paint, plain } from '../report/paint.ts';

export function paintFor(stream: NodeJS.WriteStream = process.stdout): Paint {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return plain;
  if (FORCE_COLOR) return FORCE_COLOR === '0' ? plain : coloured;
  return stream.isTTY && TERM !== 'dumb' ? coloured : plain;
}

/** A result, on stdout. The caller has escaped any packet text. */
export function print(text: string): void {
  process.stdout.write(text.endsWith('\n') ? text : `${text}\n`);
}

/** An error or remark, on stderr. A newline inside a line is spelled out, so that no file name can start a line. */
export function tell(...lines: readonly string[]): void {
  process.stderr.write(`skillwax: ${lines.map(visible).join('\n  ')}\n`);
}

/** Without a terminal nothing prompts: what needs consent is refused, naming the flag that gives it. */
export function canPrompt(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** False on anything but a typed yes, and when there is no terminal. */
export async function confirm(question: string): Promise<boolean> {
  if (!canPrompt()) return false;
  const { createInterface } = await import('node:readline');
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    lines.once('close', () => resolve(false));
    lines.question(`${question} [y/N] `, (answer) => {
      resolve(/^y(?:es)?$/i.test(answer.trim()));
      lines.close();
    });
  });
}

/** Commander's reducer for an option that may be given more than once. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
