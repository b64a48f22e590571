import { SkillwaxError } from '../../model.ts';
import { readInstalled } from '../../node/agents/read-installed.ts';
import type { Installed } from '../../node/agents/search.ts';
import { errorCodeOf } from '../../node/fs/files.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { entryFor, settledLock } from '../../node/stores/lock/store.ts';
import { checkContext, hasPassed, passKey, rememberPass } from '../../node/stores/passes.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { badRequest, type Request, textField } from './request.ts';
import { candidatesFor } from './resolve.ts';

const FAULTS: Record<string, string> = {
  'bad-store': 'the lock or the trust store is damaged',
  'bad-config': 'the allowlist is damaged',
};

/** The denial to print, or null. A pass prints nothing: "allow" would skip the user's own permission prompt. */
export async function answerClaudeCode(request: Request): Promise<object | null> {
  const event = textField(request, 'hook_event_name');
  const name = skillCalled(event, request);
  if (name === null) return null;
  const reason = await withoutPaths(() => firstDenial(name, workingFolders(request)));
  if (reason === null) return null;
  if (event === 'UserPromptExpansion') return { decision: 'block', reason };
  return { hookSpecificOutput: { hookEventName: event, permissionDecision: 'deny', permissionDecisionReason: reason } };
}

function skillCalled(event: string, request: Request): string | null {
  if (event === 'PreToolUse')
    return textField(request, 'tool_name') === 'Skill' ? textField(request.tool_input, 'skill') : null;
  if (event !== 'UserPromptExpansion') return null;
  return request.expansion_type === 'mcp_prompt' ? null : textField(request, 'command_name');
}

/** The session may have left the project's folder, whose skills stay loaded. */
function workingFolders({ cwd = process.cwd() }: Request): string[] {
  if (typeof cwd !== 'string') throw badRequest('has a "cwd" that is not a path');
  return [...new Set([cwd, process.env.CLAUDE_PROJECT_DIR || cwd])];
}

async function firstDenial(name: string, folders: readonly string[]): Promise<string | null> {
  const lock = await settledLock();
  for (const candidate of await candidatesFor(name, folders, lock)) {
    const denial = await denialOf(candidate, lock);
    if (denial !== null) return denial;
  }
  return null;
}

/** Every file is hashed on every load. The rules and the signature code load only when something differs. */
async function denialOf(candidate: Installed, lock: Lock): Promise<string | null> {
  const entry = entryFor(lock, candidate.path);
  const packet = await readInstalled(candidate, DEFAULT_LIMITS);
  const key = passKey(packet, entry, checkContext());
  if (hasPassed(candidate.path, key)) return null;
  const denial = await (await import('./denial.ts')).denialAtLoad(packet, entry);
  if (denial === null) rememberPass(candidate.path, key);
  return denial;
}

/** The model reads an error too, and a path in one can hold a name that a packet chose. */
async function withoutPaths<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new SkillwaxError(
      'io',
      `this skill could not be checked: ${FAULTS[errorCodeOf(error) ?? ''] ?? 'a file or folder could not be used'}. \`skillwax audit\` shows the cause`,
    );
  }
}
