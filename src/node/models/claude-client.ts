/** What the second read and trials both need to know of Claude Code's command line. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Question } from '../../second-read/reader.ts';

export function claudeProgram(): string {
  return process.env.SKILLWAX_CLAUDE || 'claude';
}

/** The user's login, without their memory files or our secrets. */
export function clientEnvironment(replyTokens: number, retries: number): NodeJS.ProcessEnv {
  const { SKILLWAX_PASSPHRASE: _passphrase, SKILLWAX_TOKEN: _token, ...inherited } = process.env;
  return {
    ...inherited,
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
    CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(replyTokens),
    CLAUDE_CODE_MAX_RETRIES: String(retries),
  };
}

export const NO_ATTACHMENTS = { CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' };

/** One question, with no tools, hooks, skills, servers or settings. */
export function questionFlags({ system, schema }: Omit<Question, 'user'>): string[] {
  return [
    ...['--max-turns', '3', '--tools', '', '--setting-sources', '', '--settings', '{"disableAllHooks":true}'],
    ...['--strict-mcp-config', '--disable-slash-commands', '--no-session-persistence', '--permission-mode', 'dontAsk'],
    ...['--system-prompt', system, '--json-schema', JSON.stringify(schema)],
  ];
}

/** Claude Code attaches the file that an @path in a prompt names. A wide sign reads the same, and attaches nothing. */
export function withoutMentions(text: string): string {
  return text.replaceAll('@', '\uff20');
}

/** With a .git of its own, the folder is no part of a project further up. */
export async function inNewProject<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'skillwax-project-')));
  try {
    mkdirSync(join(folder, '.git'));
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

const tokens = v.nullish(v.number(), 0);

/** The event that ends a session. */
export const resultEvent = v.object({
  is_error: v.optional(v.boolean(), false),
  subtype: v.string(),
  result: v.nullish(v.string()),
  api_error_status: v.nullish(v.number()),
  structured_output: v.optional(v.unknown()),
  total_cost_usd: v.nullish(v.number()),
  usage: v.nullish(
    v.object({
      input_tokens: tokens,
      cache_read_input_tokens: tokens,
      cache_creation_input_tokens: tokens,
      output_tokens: tokens,
    }),
    null,
  ),
  modelUsage: v.nullish(
    v.record(
      v.string(),
      v.object({
        inputTokens: tokens,
        cacheReadInputTokens: tokens,
        cacheCreationInputTokens: tokens,
        outputTokens: tokens,
        costBasis: v.nullish(v.string()),
      }),
    ),
    {},
  ),
});

export type ResultEvent = v.InferOutput<typeof resultEvent>;

/** `usage` leaves out what subagents used, so `modelUsage` comes first. */
export function tokensOf({ modelUsage, usage }: Pick<ResultEvent, 'modelUsage' | 'usage'>): {
  inputTokens: number;
  outputTokens: number;
} {
  const total = { inputTokens: 0, outputTokens: 0 };
  for (const used of Object.values(modelUsage)) {
    total.inputTokens += used.inputTokens + used.cacheReadInputTokens + used.cacheCreationInputTokens;
    total.outputTokens += used.outputTokens;
  }
  if (!usage || total.inputTokens + total.outputTokens > 0) return total;
  const inputTokens = usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens;
  return { inputTokens, outputTokens: usage.output_tokens };
}

export function isLoginFailure({ is_error, api_error_status, result }: ResultEvent): boolean {
  return is_error && (api_error_status === 401 || /\/login/.test(result ?? ''));
}
