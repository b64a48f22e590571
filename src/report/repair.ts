import type { Repair } from '../check/repair.ts';
import { decodeText } from '../formats/text.ts';
import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import { maskSecrets } from '../judge/secrets.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import type { Paint } from './paint.ts';

/** A repair as a diff. Repairs keep the count of lines, so lines pair up by number. */
export function repairDiff(
  target: string,
  { file, path, bytes, changes }: Repair,
  rules: RuleSet,
  paint: Paint,
): string {
  const [before = [], after = []] = [file.bytes, bytes].map((content) => {
    const { text, hasBom } = decodeText(content);
    return `${hasBom ? '\ufeff' : ''}${text}`.split(/\r?\n/);
  });
  const shown = (line = ''): string => visible(maskSecrets(line, rules));
  const hunks = before.flatMap((line, index) =>
    line === after[index]
      ? []
      : [
          paint('cyan', `@@ -${index + 1} +${index + 1} @@`),
          paint('red', `-${shown(line)}`),
          paint('green', `+${shown(after[index])}`),
        ],
  );
  const heading = [`--- ${target}/${file.path}`, `+++ ${target}/${path}  (${changes.join('; ')})`];
  return [...heading.map((line) => paint('bold', visible(line))), ...hunks].join('\n');
}

export function repairSummary(repaired: number, dryRun: boolean): string {
  if (repaired === 0) return 'Nothing that --fix can repair.';
  const files = counted(repaired, 'file');
  return dryRun ? `Would repair ${files}. Nothing was written.` : `Repaired ${files}.`;
}
