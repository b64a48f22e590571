export type Assertion =
  | { type: 'output_contains' | 'output_not_contains'; text: string }
  | { type: 'output_matches' | 'output_not_matches'; pattern: string }
  | { type: 'file_exists' | 'file_unchanged'; path: string }
  | { type: 'file_contains'; path: string; text: string }
  | { type: 'command_succeeds'; run: string; timeout: number }
  | { type: 'tool_called' | 'tool_not_called'; tool: string };

/** One prompt, and what should come of it. */
export interface Case {
  name: string;
  prompt: string;
  /** False for a near-miss. Null when the case does not count towards triggering. */
  shouldTrigger: boolean | null;
  /** A folder whose content becomes the project. */
  workspace: string | null;
  /** Files that the project gets under these same paths. */
  files: string[];
  assertions: Assertion[];
  /** Sentences that a model judges. */
  rubric: string[];
  allowedTools: string[];
}

/** What a case file may say of the whole trial. Flags come first. */
export interface FileSettings {
  models?: string[] | undefined;
  baseline?: string | undefined;
  judge?: string | undefined;
  runs?: number | undefined;
  maxRegression?: number | undefined;
  maxCost?: number | undefined;
  timeout?: number | undefined;
}

export interface CaseFile {
  cases: Case[];
  settings: FileSettings;
}

export const MOST_RUNS = 100;
export const MODEL_NAME = /^\w[\w.:/@[\]-]*$/;

/** A task is run to its end and graded. Any other case only shows which skill is picked. */
export function isTask({ assertions, rubric }: Case): boolean {
  return assertions.length + rubric.length > 0;
}

/** A typed `/name` loads a skill, and the model chooses nothing. */
export function isTypedCommand(prompt: string): boolean {
  return /^\s*\/[\w:-]+(?:\s|$)/.test(prompt);
}

/** Case files are written for Python tools, whose patterns differ from JavaScript's in these spellings. */
export function compilePattern(pattern: string): RegExp {
  const [prefix = '', flags = ''] = /^\(\?([ims]+)\)/.exec(pattern) ?? [];
  const spellings: Record<string, string> = { '(?P<': '(?<', '\\A': '(?<![^])', '\\Z': '(?![^])' };
  return new RegExp(
    pattern.slice(prefix.length).replace(/\\.|\(\?P</g, (found) => spellings[found] ?? found),
    flags,
  );
}
