import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { Budget, TooIntricate } from './budget.ts';
import type { Module } from './code/program.ts';
import type { Expression } from './code/syntax.ts';
import { Flow } from './flow.ts';
import type { Code } from './regions.ts';

const LARGEST_CODE = 1024 * 1024;
/** Many scripts can import one module. */
const parsedFiles = new WeakMap<Text, Expression>();

/**
 * Parses code, after the modules that it imports, and follows its values.
 * Code past a bound is reported as such: padding must not buy a pass.
 */
export async function follow(code: Code, imported: readonly Code[], inspection: Inspection): Promise<void> {
  const all = [...imported, code];
  const size = all.reduce((sum, { start, end }) => sum + end - start, 0);
  try {
    if (size > LARGEST_CODE) throw new TooIntricate('it is over 1 MiB');
    const flow = new Flow(code, inspection, new Budget(inspection, size));
    await (code.language === 'shell' ? readShell(flow, code) : readProgram(flow, all));
  } catch (error) {
    if (!(error instanceof TooIntricate)) throw error;
    code.text.add('script.flow.abandoned', { start: code.start, end: code.start }, error.message);
  }
}

async function readShell(flow: Flow, code: Code): Promise<void> {
  const { followShell } = await import('./shell/script.ts');
  // A prompt or a placeholder in a document would be read as a command or a redirection.
  const isDocument = code.text.language !== 'shell';
  const blank = (part: string): string => (part.startsWith('<') ? '_' : ' ').repeat(part.length);
  const source = sourceOf(code);
  followShell(flow, isDocument ? source.replace(/^[ \t]{0,12}[$>] |<[\w-]{1,60}>/gm, blank) : source, code.start);
}

async function readProgram(flow: Flow, all: readonly Code[]): Promise<void> {
  const modules: Module[] = [];
  for (const code of all) {
    const isWholeFile = code.language === code.text.language;
    const body = (isWholeFile ? parsedFiles.get(code.text) : undefined) ?? (await parse(code, flow.budget));
    if (isWholeFile) parsedFiles.set(code.text, body);
    modules.push({ code, body });
  }
  (await import('./code/program.ts')).followProgram(flow, modules);
}

async function parse(code: Code, budget: Budget): Promise<Expression> {
  return code.language === 'python'
    ? (await import('./code/python.ts')).parsePython(dedented(sourceOf(code)), budget)
    : (await import('./code/javascript.ts')).parseJavaScript(sourceOf(code), budget);
}

function sourceOf({ text, start, end }: Code): string {
  return text.content.slice(start, end);
}

/** Moves a fence's own indentation to the ends of its lines, which keeps each line at its offset. */
function dedented(source: string): string {
  const indent = /^[ \t]{1,40}(?=\S)/.exec(source)?.[0];
  return indent ? source.replace(new RegExp(`^${indent}(.*)`, 'gm'), `$1${indent}`) : source;
}
