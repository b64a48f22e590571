import { sep } from 'node:path';
import { visible } from '../formats/visible.ts';
import type { AppliedPolicy } from '../model.ts';
import { userHome } from '../node/fs/home.ts';
import { batchJson, outcomesInWords, type TargetResult } from '../report/batch.ts';
import { refusalLines } from '../report/reasons/refusal.ts';
import { canPrompt, confirm, print, tell } from './terminal.ts';

export interface FormatFlag {
  format: 'text' | 'json';
  verbose?: boolean | undefined;
}

interface Printing<Result> extends FormatFlag {
  /** What a refused target was not, such as "installed". */
  done: string;
  /** For stdout. Empty for a target that stderr speaks of. */
  textOf(result: Result): string;
  head?: { policies?: AppliedPolicy[] };
}

const EXIT_REFUSED = 1;
const EXIT_ERROR = 2;

/** Prints each result as it comes, and exits with the gravest. */
export async function printEach<Result extends TargetResult>(
  results: AsyncIterable<Result>,
  { format, done, textOf, head }: Printing<Result>,
): Promise<Result[]> {
  const all: Result[] = [];
  for await (const result of results) {
    const { target, location, outcome, refusals, error } = result;
    all.push(result);
    const text = format === 'text' && textOf({ ...result, location: location && shortened(location) });
    if (text) print(text);
    if (outcome === 'refused') tell(`${target} was not ${done}.`, ...refusalLines(refusals));
    if (error) tell(...error.lines);
    const code = error ? EXIT_ERROR : outcome === 'refused' ? EXIT_REFUSED : 0;
    process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
  }
  if (format === 'json') print(batchJson(all, head));
  else if (all.length !== 1) print(`${all.length > 0 ? '\n' : ''}${outcomesInWords(all)}`);
  return all;
}

export function asker({ format }: FormatFlag): ((question: string) => Promise<boolean>) | undefined {
  return format === 'text' && canPrompt() ? (question) => confirm(visible(question)) : undefined;
}

/** From the working folder or the home folder, where it is in one. */
export function shortened(path: string): string {
  const here = process.cwd() + sep;
  const isInHome = path.startsWith(userHome() + sep);
  if (path.startsWith(here) && (!isInHome || here.length > userHome().length + 1)) return path.slice(here.length);
  return isInHome ? `~${path.slice(userHome().length)}` : path;
}
