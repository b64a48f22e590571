// `skillwax hook claude-code` runs at every skill load, so the command starts here, without its argument parser.
import { toJson } from '../formats/visible.ts';
import { messageOf } from '../model.ts';
import { readRequest } from '../node/agents/request.ts';
import { answerClaudeCode } from '../workflows/hook/claude-code.ts';
import { print, tell } from './terminal.ts';

/** The only exit code on which Claude Code stops the skill. */
const EXIT_BLOCK = 2;

export async function runLoadHook(): Promise<void> {
  process.on('uncaughtException', () => process.exit(EXIT_BLOCK));
  // Should the process end with no answer, that must not read as a pass.
  process.exitCode = EXIT_BLOCK;
  try {
    const denial = await answerClaudeCode(await readRequest());
    if (denial) print(toJson(denial));
    process.exitCode = 0;
  } catch (error) {
    tell(messageOf(error));
  }
}
