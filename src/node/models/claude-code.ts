import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as v from 'valibot';
import { shownAddress } from './http.ts';
import { LastingFailure, MOST_OUTPUT_TOKENS, type Model, type ModelOptions, RETRIES, type Reply } from './model.ts';
import { type Ended, runProgram } from './program.ts';

const ISOLATING_FLAGS = [
  ...['--tools', '', '--setting-sources', '', '--settings', '{"disableAllHooks":true}'],
  ...['--strict-mcp-config', '--disable-slash-commands', '--no-session-persistence', '--permission-mode', 'dontAsk'],
];
const ISOLATING_VARIABLES = {
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
  CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(MOST_OUTPUT_TOKENS),
  CLAUDE_CODE_MAX_RETRIES: String(RETRIES),
};

const tokens = v.optional(v.number(), 0);
const result = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    is_error: v.boolean(),
    subtype: v.string(),
    result: v.nullish(v.string()),
    api_error_status: v.nullish(v.number()),
    structured_output: v.optional(v.unknown()),
    total_cost_usd: v.optional(v.number()),
    modelUsage: v.optional(
      v.record(
        v.string(),
        v.object({
          inputTokens: tokens,
          cacheReadInputTokens: tokens,
          cacheCreationInputTokens: tokens,
          outputTokens: tokens,
        }),
      ),
      {},
    ),
  }),
);

/** The user's own Claude Code and login, with no tools, hooks, skills, servers or settings. */
export function open({ name, url = process.env.ANTHROPIC_BASE_URL, timeoutMs }: ModelOptions): Model {
  const { SKILLWAX_PASSPHRASE: _passphrase, SKILLWAX_TOKEN: _token, SKILLWAX_CLAUDE, ...inherited } = process.env;
  const env = { ...inherited, ...ISOLATING_VARIABLES, ...(url && { ANTHROPIC_BASE_URL: url }) };
  return {
    destination: `${url && URL.canParse(url) ? shownAddress(url) : 'its model provider'}, through your Claude Code`,
    identity: `${url} ${name}`,
    provider: 'anthropic',
    reportsCost: true,
    async ask({ system, user, schema }) {
      const args = [
        ...[
          '-p',
          '--output-format',
          'json',
          '--max-turns',
          '3',
          ...ISOLATING_FLAGS,
          ...(name ? ['--model', name] : []),
        ],
        ...['--system-prompt', system, '--json-schema', JSON.stringify(schema)],
      ];
      // With a .git of its own, it is no part of a project further up.
      const cwd = mkdtempSync(join(tmpdir(), 'skillwax-read-'));
      try {
        mkdirSync(join(cwd, '.git'));
        // Claude Code attaches the file that an @path in a prompt names. A wide sign reads the same, and attaches nothing.
        const input = user.replaceAll('@', '\uff20');
        return replyOf(await runProgram(SKILLWAX_CLAUDE || 'claude', args, { input, timeoutMs, cwd, env }));
      } finally {
        rmSync(cwd, { recursive: true, force: true });
      }
    },
  };
}

function replyOf({ status, stdout, stderr }: Ended): Reply {
  const parsed = v.safeParse(result, stdout);
  if (!parsed.success) throw new Error(`Claude Code exited with ${status} and no result: ${stderr.trim()}`);
  const {
    is_error,
    subtype,
    result: said,
    api_error_status,
    structured_output,
    total_cost_usd,
    modelUsage,
  } = parsed.output;
  const failure = is_error ? `Claude Code failed: ${said || subtype}` : undefined;
  if (failure && (api_error_status === 401 || /\/login/.test(failure))) throw new LastingFailure(failure);
  const used = Object.values(modelUsage);
  const sum = (count: (one: (typeof used)[number]) => number): number =>
    used.reduce((total, one) => total + count(one), 0);
  return {
    text: JSON.stringify(structured_output ?? null),
    failure,
    model: Object.keys(modelUsage).join(', ') || undefined,
    inputTokens: sum((one) => one.inputTokens + one.cacheReadInputTokens + one.cacheCreationInputTokens),
    outputTokens: sum((one) => one.outputTokens),
    cost: total_cost_usd,
  };
}
