import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { Flow, TooIntricate } from './flow.ts';
import type { Region } from './regions.ts';

const LARGEST_REGION = 1024 * 1024;
const MOST_PARSED_IN_A_PACKET = 4 * LARGEST_REGION;
/** Keeps a great many tiny regions from being free. */
const COST_OF_A_REGION = 500;
const parsedSoFar = new WeakMap<Inspection, number>();

/** Parses a region and follows its values. Code past a bound is reported as such: padding must not buy a pass. */
export async function follow(text: Text, region: Region, inspection: Inspection): Promise<void> {
  const { start, end } = region;
  const parsed = (parsedSoFar.get(inspection) ?? 0) + end - start + COST_OF_A_REGION;
  try {
    if (end - start > LARGEST_REGION) throw new TooIntricate('it is over 1 MiB');
    if (parsed > MOST_PARSED_IN_A_PACKET) throw new TooIntricate('the packet has over 4 MiB of such code');
    parsedSoFar.set(inspection, parsed);
    await read(new Flow(text, region, inspection), region);
  } catch (error) {
    if (!(error instanceof TooIntricate)) throw error;
    text.add('script.flow.abandoned', { start, end: start }, error.message);
  }
}

async function read(flow: Flow, { start, end, language }: Region): Promise<void> {
  const source = flow.text.content.slice(start, end);
  if (language === 'shell') {
    const { followShell } = await import('./shell/script.ts');
    // A prompt or a placeholder in a document would be read as a command or a redirection.
    const isDocument = flow.text.language !== 'shell';
    const blank = (part: string): string => (part.startsWith('<') ? '_' : ' ').repeat(part.length);
    return followShell(flow, isDocument ? source.replace(/^[ \t]{0,12}[$>] |<[\w-]{1,60}>/gm, blank) : source, start);
  }
  const program =
    language === 'python'
      ? (await import('./code/python.ts')).parsePython(dedented(source))
      : (await import('./code/javascript.ts')).parseJavaScript(source);
  (await import('./code/program.ts')).followProgram(flow, program, language, start);
}

/** Moves a fence's own indentation to the ends of its lines, which keeps each line at its offset. */
function dedented(source: string): string {
  const indent = /^[ \t]{1,40}(?=\S)/.exec(source)?.[0];
  return indent ? source.replace(new RegExp(`^${indent}(.*)`, 'gm'), `$1${indent}`) : source;
}
