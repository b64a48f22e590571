import { basename, resolve } from 'node:path';
import { messageOf } from '../../model.ts';
import { REPLY_TOKENS } from '../../trial/estimate.ts';
import type { PlannedRun, Settings, Transcript } from '../../trial/runs.ts';
import { withHome } from '../fs/home.ts';
import {
  claudeProgram,
  clientEnvironment,
  inNewProject,
  NO_ATTACHMENTS,
  questionFlags,
  withoutMentions,
} from '../models/claude-client.ts';
import { LastingFailure } from '../models/model.ts';
import { runProgram, TimeOut } from '../models/program.ts';
import type { Agent } from './agent.ts';
import { transcriptOf } from './claude-events.ts';

const FILE_TOOLS = ['Read', 'Write', 'Edit', 'Glob', 'Grep'];
const CLIENT_RETRIES = 2;
/** An @path that leads out of the project. */
const OUTER_MENTION = /@(?="?(?:[~/\\]|\w:[/\\])|\S*\.\.[/\\]|"[^"]*\.\.[/\\])/g;

/** `command` is Claude Code, or a program that takes its flags and prints its events. */
export function claudeCode(settings: Settings, command = claudeProgram()): Agent {
  // It is started in another folder.
  const program = basename(command) === command ? command : resolve(withHome(command));
  const launch = async (args: string[], input: string, cwd: string, env: NodeJS.ProcessEnv): Promise<Transcript> => {
    try {
      const timeoutMs = settings.timeout * 1000;
      const { status, stdout, stderr } = await runProgram(program, args, { input, cwd, env, timeoutMs });
      const said = stderr.trim().split('\n').slice(-3).join(' ').slice(-300);
      const message = `${program} exited with ${status} and no result${said && `: ${said}`}`;
      return transcriptOf(stdout, { message, isLasting: false });
    } catch (error) {
      if (error instanceof TimeOut) return transcriptOf(error.stdout, 'time-out');
      return transcriptOf('', { message: messageOf(error), isLasting: error instanceof LastingFailure });
    }
  };
  return {
    name: 'claude-code',
    skillsFolder: '.claude/skills',
    commandFor: (run) => [program, ...flagsFor(run, settings)],
    run(run, project) {
      const env = clientEnvironment(REPLY_TOKENS[run.arm], CLIENT_RETRIES);
      return launch(flagsFor(run, settings), run.case.prompt.replace(OUTER_MENTION, withoutMentions), project, env);
    },
    ask(model, question) {
      const env = { ...clientEnvironment(REPLY_TOKENS.judge, CLIENT_RETRIES), ...NO_ATTACHMENTS };
      const args = [...sessionFlags(model), ...questionFlags(question)];
      // The question is JSON, so the escape keeps the evidence exact and attaches nothing.
      return inNewProject((project) => launch(args, question.user.replaceAll('@', '\\u0040'), project, env));
    },
  };
}

function sessionFlags(model: string): string[] {
  const [, id = model, effort] = /^(.+)@(low|medium|high|xhigh|max)$/.exec(model) ?? [];
  return ['-p', '--output-format', 'stream-json', '--verbose', '--model', id, ...(effort ? ['--effort', effort] : [])];
}

/** `--bare` would drop the project's skills too. A skill with `allowed-tools` is denied unless Skill is allowed. */
function flagsFor({ model, arm, case: { allowedTools } }: PlannedRun, settings: Settings): string[] {
  const { allowHooks, allowShell, maxTurns, maxRunCost } = settings;
  const guards = JSON.stringify({ disableAllHooks: !allowHooks, disableSkillShellExecution: !allowShell });
  const isolated = [
    ...sessionFlags(model),
    ...['--setting-sources', 'project', '--strict-mcp-config', '--no-session-persistence', '--settings', guards],
  ];
  if (arm === 'trigger') {
    return [
      ...isolated,
      '--permission-mode',
      'dontAsk',
      '--allowed-tools',
      'Skill',
      '--tools',
      'Skill',
      '--max-turns',
      '1',
    ];
  }
  const granted = !allowShell ? [] : allowedTools.length > 0 ? allowedTools : ['Bash'];
  const tools = new Set(['Skill', ...FILE_TOOLS, ...granted.map((rule) => rule.replace(/\(.*/s, ''))]);
  return [
    ...isolated,
    ...['--permission-mode', 'acceptEdits', '--permission-prompts', 'none'],
    ...['--allowed-tools', ['Skill', ...granted].join(','), '--tools', [...tools].join(',')],
    ...['--max-turns', String(maxTurns), '--max-budget-usd', String(maxRunCost)],
  ];
}
