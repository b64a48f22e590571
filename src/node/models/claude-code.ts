import * as v from 'valibot';
import {
  claudeProgram,
  clientEnvironment,
  inNewProject,
  isLoginFailure,
  NO_ATTACHMENTS,
  questionFlags,
  resultEvent,
  tokensOf,
  withoutMentions,
} from './claude-client.ts';
import { shownAddress } from './http.ts';
import { LastingFailure, MOST_OUTPUT_TOKENS, type Model, type ModelOptions, RETRIES, type Reply } from './model.ts';
import { type Ended, runProgram } from './program.ts';

/** The user's own Claude Code and login, with no tools, hooks, skills, servers or settings. */
export function open({ name, url = process.env.ANTHROPIC_BASE_URL, timeoutMs }: ModelOptions): Model {
  const env = {
    ...clientEnvironment(MOST_OUTPUT_TOKENS, RETRIES),
    ...NO_ATTACHMENTS,
    ...(url && { ANTHROPIC_BASE_URL: url }),
  };
  return {
    destination: `${url && URL.canParse(url) ? shownAddress(url) : 'its model provider'}, through your Claude Code`,
    identity: `${url} ${name}`,
    provider: 'anthropic',
    reportsCost: true,
    ask(question) {
      const args = ['-p', '--output-format', 'json', ...(name ? ['--model', name] : []), ...questionFlags(question)];
      const input = withoutMentions(question.user);
      return inNewProject(async (cwd) =>
        replyOf(await runProgram(claudeProgram(), args, { input, timeoutMs, cwd, env })),
      );
    },
  };
}

function replyOf({ status, stdout, stderr }: Ended): Reply {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), resultEvent), stdout);
  if (!parsed.success) throw new Error(`Claude Code exited with ${status} and no result: ${stderr.trim()}`);
  const { is_error, subtype, result, structured_output, total_cost_usd, modelUsage } = parsed.output;
  const failure = is_error ? `Claude Code failed: ${result || subtype}` : undefined;
  if (isLoginFailure(parsed.output)) throw new LastingFailure(failure);
  return {
    text: JSON.stringify(structured_output ?? null),
    failure,
    model: Object.keys(modelUsage).join(', ') || undefined,
    ...tokensOf(parsed.output),
    cost: total_cost_usd ?? undefined,
  };
}
