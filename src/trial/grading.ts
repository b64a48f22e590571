import { savedText } from '../formats/saved-text.ts';
import { type Assertion, compilePattern } from './cases.ts';
import type { RunResult, Transcript } from './runs.ts';
import type { Installed, ProjectFile } from './skills.ts';

/** The project after a run. */
export interface Project {
  has(path: string): boolean;
  /** Null for anything but a file. */
  read(path: string): Uint8Array | null;
  /** Why a command failed, or null. */
  run(command: string, seconds: number): Promise<string | null>;
}

export function triggerOf(
  { picks, opened, listed }: Transcript,
  { name, names }: Installed,
  skills: readonly Installed[],
): Pick<RunResult, 'chosen' | 'loaded' | 'read' | 'listed'> {
  const own = picks.filter((pick) => names.includes(pick.name));
  const first = picks[0]?.name ?? null;
  const loaded = own.some((pick) => pick.loaded);
  return {
    chosen: own.length > 0 ? name : (skills.find((skill) => first && skill.names.includes(first))?.name ?? first),
    loaded,
    read: loaded || opened.includes(name),
    listed: listed?.some((found) => names.includes(found)) ?? true,
  };
}

/** One sentence for each assertion that does not hold. Commands come last, since they may change the files. */
export async function failedAssertions(
  assertions: readonly Assertion[],
  transcript: Transcript,
  before: readonly ProjectFile[],
  after: Project,
): Promise<string[]> {
  const failures = assertions.flatMap((assertion) => failureOf(assertion, transcript, before, after) || []);
  for (const { run, timeout } of assertions.filter((assertion) => assertion.type === 'command_succeeds')) {
    const cause = await after.run(run, timeout);
    if (cause) failures.push(`\`${run}\` ${cause}`);
  }
  return failures;
}

function failureOf(
  assertion: Assertion,
  { answer, calls }: Transcript,
  before: readonly ProjectFile[],
  after: Project,
): string | false {
  switch (assertion.type) {
    case 'output_contains':
      return !holds(answer, assertion.text) && `the answer lacks "${assertion.text}"`;
    case 'output_not_contains':
      return holds(answer, assertion.text) && `the answer has "${assertion.text}"`;
    case 'output_matches':
      return !compilePattern(assertion.pattern).test(answer) && `the answer does not match /${assertion.pattern}/`;
    case 'output_not_matches':
      return compilePattern(assertion.pattern).test(answer) && `the answer matches /${assertion.pattern}/`;
    case 'file_exists':
      return !after.has(assertion.path) && `${assertion.path} does not exist`;
    case 'file_contains': {
      const bytes = after.read(assertion.path);
      if (!bytes) return `${assertion.path} does not exist`;
      return !holds(savedText(bytes), assertion.text) && `${assertion.path} lacks "${assertion.text}"`;
    }
    case 'file_unchanged': {
      const original = before.find(({ path }) => path === assertion.path)?.bytes;
      const bytes = after.read(assertion.path);
      if (!original) return after.has(assertion.path) && `${assertion.path} was created`;
      const isSame = bytes?.length === original.length && bytes.every((byte, at) => byte === original[at]);
      return !isSame && `${assertion.path} was ${bytes ? 'changed' : 'deleted'}`;
    }
    case 'tool_called':
      return !calls.some(({ name }) => name === assertion.tool) && `${assertion.tool} was not called`;
    case 'tool_not_called':
      return calls.some(({ name }) => name === assertion.tool) && `${assertion.tool} was called`;
    case 'command_succeeds':
      return false;
  }
}

function holds(text: string, part: string): boolean {
  const plain = (typed: string): string => typed.normalize('NFC').replaceAll('\r\n', '\n');
  return plain(text).includes(plain(part));
}
