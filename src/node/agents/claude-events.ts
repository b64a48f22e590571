// Claude Code's side of the load hook: which events load something, and how each is refused.
import { badRequest, type Request, textField } from './request.ts';

/** What Claude Code is about to load. A hook is told its name, and no path. */
export interface Call {
  kind: 'skill' | 'subagent';
  name: string;
}

export type ClaudeDenial =
  | { decision: 'block'; reason: string }
  | { hookSpecificOutput: { hookEventName: string; permissionDecision: 'deny'; permissionDecisionReason: string } };

/** `Task` is the former name of `Agent`. */
const SUBAGENT_TOOLS = ['Agent', 'Task'];

/** The events to register for, each with the rest of its group in the settings. */
export const CLAUDE_EVENTS: Record<string, { matcher?: string }> = {
  PreToolUse: { matcher: ['Skill', ...SUBAGENT_TOOLS].join('|') },
  // A typed `/name` raises only this one.
  UserPromptExpansion: {},
  // A skill's `!` commands raise this one, by whichever route it was loaded.
  PreSkillShellCommand: {},
};

/** Null for an event that loads nothing from a folder. */
export function callIn(request: Request): Call | null {
  const event = textField(request, 'hook_event_name');
  if (!Object.hasOwn(CLAUDE_EVENTS, event) || request.expansion_type === 'mcp_prompt') return null;
  if (event !== 'PreToolUse') return { kind: 'skill', name: textField(request, 'command_name') };
  const tool = textField(request, 'tool_name');
  if (tool === 'Skill') return { kind: 'skill', name: textField(request.tool_input, 'skill') };
  if (!SUBAGENT_TOOLS.includes(tool)) return null;
  const type = (request.tool_input as Request | undefined)?.subagent_type;
  return { kind: 'subagent', name: typeof type === 'string' && type !== '' ? type : 'general-purpose' };
}

/** The session may have left the project's folder, whose skills stay loaded. */
export function workingFolders({ cwd = process.cwd() }: Request): string[] {
  if (typeof cwd !== 'string') throw badRequest('has a "cwd" that is not a path');
  return [...new Set([cwd, process.env.CLAUDE_PROJECT_DIR || cwd])];
}

export function denialOf(request: Request, reason: string): ClaudeDenial {
  const hookEventName = textField(request, 'hook_event_name');
  if (hookEventName === 'UserPromptExpansion') return { decision: 'block', reason };
  return { hookSpecificOutput: { hookEventName, permissionDecision: 'deny', permissionDecisionReason: reason } };
}
