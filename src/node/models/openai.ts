import { OpenAI } from 'openai';
import { SkillwaxError } from '../../model.ts';
import { clientOptions, failureOf, shownAddress } from './http.ts';
import { MOST_OUTPUT_TOKENS, type Model, type ModelOptions } from './model.ts';

const OPENAI = 'https://api.openai.com/v1';
const MOST_CHARACTERS_A_TOKEN = 5.5;

export function open(options: ModelOptions): Model {
  const { OPENAI_API_KEY, OPENAI_BASE_URL } = process.env;
  const url = options.url ?? (OPENAI_BASE_URL || OPENAI);
  if (!OPENAI_API_KEY && url === OPENAI && !options.isDryRun) {
    throw new SkillwaxError(
      'usage',
      'the openai reader needs OPENAI_API_KEY, or a server of your own in --second-read-url',
    );
  }
  // The client insists on a key, and a local server wants none.
  const client = new OpenAI({ apiKey: OPENAI_API_KEY || 'none', ...clientOptions(url, options) });
  return {
    destination: shownAddress(url),
    identity: `${url} ${options.name}`,
    provider: url === OPENAI ? 'openai' : null,
    reportsCost: false,
    async ask({ system, user, schema }) {
      const { choices, model, usage } = await client.chat.completions
        .create({
          model: options.name,
          max_completion_tokens: MOST_OUTPUT_TOKENS,
          messages: [
            { role: 'system', content: system },
            { role: 'user', content: user },
          ],
          response_format: { type: 'json_schema', json_schema: { name: 'concerns', strict: true, schema } },
        })
        .catch(failureOf);
      const [choice] = choices ?? [];
      return {
        text: choice?.message.content ?? '',
        failure: unfinished(choice) ?? cutShort(usage?.prompt_tokens ?? 0, system.length + user.length),
        model,
        inputTokens: usage?.prompt_tokens,
        outputTokens: usage?.completion_tokens,
      };
    },
  };
}

function unfinished(choice: OpenAI.ChatCompletion.Choice | undefined): string | undefined {
  if (!choice) return 'the server gave no chat completion. Does its address end in /v1?';
  if (choice.message.refusal || choice.finish_reason === 'content_filter') return 'the model refused';
  return choice.finish_reason === 'stop' ? undefined : `the model stopped early (${choice.finish_reason})`;
}

/** Some local servers silently drop what does not fit. They then count too few tokens, and just a context's worth. */
function cutShort(tokens: number, characters: number): string | undefined {
  const context = 2 ** Math.round(Math.log2(tokens));
  const isFull = tokens > 2000 && Math.abs(tokens - context) < 16;
  if (!isFull || characters <= tokens * MOST_CHARACTERS_A_TOKEN) return undefined;
  return `the server read only ${tokens} tokens of the request. Give it a context of 16384 or more`;
}
