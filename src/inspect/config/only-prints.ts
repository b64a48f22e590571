import { type PacketFiles, resolvePath } from './packet-files.ts';

/** Anything longer is taken to do more than print. */
const LONGEST = 16_000;
/** Windows' shell ignores single quotes, so a word in them may hold no operator either. */
const SHELL_WORD = /'[^'&|<>]*'|"(?:[^"`$\\]|\\[^"])*"|[^\s'"`$\\;&|<>(){}#]+/.source;
const SHELL_STEP = new RegExp(
  String.raw`(?:(?:echo|printf)(?:[ \t]+(?:${SHELL_WORD}))*|true|exit 0|node +-e +"(?<code>[^"\x60$\\]*(?:\\n[^"\x60$\\]*)*)"|node +(?<file>\w[\w./-]*|\./[\w./-]+))` +
    String.raw`[ \t]*(?:&&|\|\||[;\n]|$)\s*`,
  'gy',
);
const LITERAL = /'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"|`(?:[^`\\$]|\\.|\$(?!\{))*`/.source;
const SCRIPT_STEP = new RegExp(
  String.raw`[\s;]+|(?:^#!|//).*|/\*[\s\S]*?\*/|["']use strict["']|console\.(?:log|info|warn|error)\(\s*(?:(?:${LITERAL})\s*(?:[,+]\s*)?)*\)`,
  'gy',
);

/** Whether a command, run in a folder of the packet, is sure to do nothing but print fixed text. */
export function onlyPrints(command: string, folder: string, files: PacketFiles): boolean {
  const scriptAt = (name: string): string | undefined => {
    const file = files.at(resolvePath(folder, name) ?? '');
    return file && files.asLoaded(file).content;
  };
  const steps = wholeSteps(command, SHELL_STEP);
  return Boolean(
    steps?.every(({ groups: { code = '', file } = {} }) => {
      const script = file === undefined ? code : scriptAt(file);
      return script !== undefined && wholeSteps(script, SCRIPT_STEP) !== null;
    }),
  );
}

/** Null unless the text is made of such steps from end to end. */
function wholeSteps(text: string, step: RegExp): RegExpExecArray[] | null {
  if (text.length > LONGEST) return null;
  const steps = [...text.matchAll(step)];
  return steps.reduce((length, [whole]) => length + whole.length, 0) === text.length ? steps : null;
}
