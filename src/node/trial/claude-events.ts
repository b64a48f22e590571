import * as v from 'valibot';
import type { ToolCall, Transcript } from '../../trial/runs.ts';
import { isLoginFailure, type ResultEvent, resultEvent, tokensOf } from '../models/claude-client.ts';

const block = v.fallback(
  v.variant('type', [
    v.object({
      type: v.literal('tool_use'),
      id: v.optional(v.string()),
      name: v.string(),
      input: v.optional(v.record(v.string(), v.unknown()), {}),
    }),
    v.object({ type: v.literal('tool_result'), tool_use_id: v.optional(v.string()), is_error: v.nullish(v.boolean()) }),
    v.object({ type: v.literal('other') }),
  ]),
  { type: 'other' },
);

const event = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({
      type: v.literal('system'),
      subtype: v.picklist(['init', 'api_retry']),
      model: v.nullish(v.string()),
      skills: v.fallback(v.optional(v.array(v.string())), undefined),
      claude_code_version: v.optional(v.string()),
      error: v.optional(v.unknown()),
    }),
    v.object({
      type: v.picklist(['assistant', 'user']),
      message: v.optional(v.object({ model: v.nullish(v.string()), content: v.array(block) }), { content: [] }),
      tool_use_result: v.fallback(v.nullable(v.object({ success: v.literal(true), commandName: v.string() })), null),
    }),
    v.object({ type: v.literal('result'), ...resultEvent.entries }),
  ]),
);

type Event = v.InferOutput<typeof event>;
type Ending = Pick<Transcript, 'ending' | 'error'>;
/** Why there may be no result event. */
type Silence = 'time-out' | NonNullable<Transcript['error']>;

/** The client's own messages, such as the text of an error, carry this for a model. */
const NO_MODEL = '<synthetic>';
const SKILL_PATH = /\.claude[/\\]skills[/\\]([^/\\]+)[/\\]SKILL\.md/gi;

/** Reads `--output-format stream-json`. Lines of any other kind say nothing that a trial needs. */
export function transcriptOf(stdout: string, silence: Silence): Transcript {
  const events = stdout.split('\n').flatMap((line) => {
    const parsed = v.safeParse(event, line);
    return parsed.success ? [parsed.output] : [];
  });
  const init = events.filter((one) => one.type === 'system').find(({ subtype }) => subtype === 'init');
  const result = events.findLast((one) => one.type === 'result');
  const modelUsage = result?.modelUsage ?? {};
  const speakers = events.flatMap((one) => (one.type === 'assistant' && one.message.model) || []);
  const answeredBy = [...new Set([...Object.keys(modelUsage), ...speakers])].filter((model) => model !== NO_MODEL);
  const calls = callsIn(events);
  const isGuess = Object.values(modelUsage).some(({ costBasis }) => costBasis === 'unknown');
  const ending = result ? endingOf(result) : endingWithout(events, silence);
  const isUnused = ending.error !== null && !events.some(({ type }) => type === 'assistant');
  const charged = result?.total_cost_usd ?? (isUnused ? 0 : null);
  return {
    ...ending,
    answer: result?.result ?? '',
    structured: result?.structured_output,
    calls,
    picks: calls
      .filter(({ name }) => name === 'Skill')
      .map(({ input, succeeded }) => ({ name: skillIn(input), loaded: succeeded })),
    opened: calls
      .filter(({ name, succeeded }) => succeeded && (name === 'Read' || name === 'Bash'))
      .flatMap(({ input }) => [...String(input.file_path ?? input.command).matchAll(SKILL_PATH)])
      .map(([, folder = '']) => folder),
    listed: init?.skills ?? null,
    // The model that a session starts with may give way to another, so it counts only when nothing else is said.
    answeredBy: answeredBy.length === 0 && init?.model && !ending.error ? [init.model] : answeredBy,
    agentVersion: init?.claude_code_version ?? null,
    usage: { ...tokensOf({ modelUsage, usage: result?.usage ?? null }), cost: isGuess ? null : charged },
    charged,
  };
}

function callsIn(events: readonly Event[]): ToolCall[] {
  const blocks = events.flatMap((one) => ('message' in one ? one.message.content : []));
  const answered = new Set(
    blocks.flatMap((one) => (one.type === 'tool_result' && !one.is_error ? [one.tool_use_id] : [])),
  );
  const loaded = new Set(events.flatMap((one) => (one.type === 'user' && one.tool_use_result?.commandName) || []));
  return blocks
    .filter((one) => one.type === 'tool_use')
    .map(({ id, name, input }) => ({
      name,
      input,
      succeeded: answered.has(id) || (name === 'Skill' && loaded.has(skillIn(input))),
    }));
}

function skillIn({ skill }: ToolCall['input']): string {
  return String(skill).trim().replace(/^\//, '');
}

/** An error from the API has the subtype `success`, so only `is_error` tells. */
function endingOf(result: ResultEvent): Ending {
  const { subtype, is_error, api_error_status: status } = result;
  const isTooLong = is_error && /exceeded the \d+ output token maximum/.test(result.result ?? '');
  if (subtype === 'error_max_turns' || isTooLong) return { ending: 'turn-limit', error: null };
  if (subtype === 'error_max_budget_usd') return { ending: 'cost-limit', error: null };
  if (subtype === 'success' && !is_error) return { ending: 'answered', error: null };
  const isLasting = isLoginFailure(result) || status === 403 || status === 404;
  return { ending: 'error', error: { message: (result.result || `${status ?? subtype}`).slice(0, 300), isLasting } };
}

/** Time spent waiting out a rate limit is no fault of the agent's. */
function endingWithout(events: readonly Event[], silence: Silence): Ending {
  if (silence !== 'time-out') return { ending: 'error', error: silence };
  const last = events.at(-1);
  if (last?.type !== 'system' || last.subtype !== 'api_retry') return { ending: 'time-out', error: null };
  return { ending: 'error', error: { message: `the API kept failing: ${last.error}`, isLasting: false } };
}
