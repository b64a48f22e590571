import { Anthropic } from '@anthropic-ai/sdk';
import { SkillwaxError } from '../../model.ts';
import { clientOptions, failureOf, shownAddress } from './http.ts';
import { MOST_OUTPUT_TOKENS, type Model, type ModelOptions } from './model.ts';

export function open(options: ModelOptions): Model {
  const { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_AUTH_TOKEN: authToken, ANTHROPIC_BASE_URL } = process.env;
  if (!apiKey && !authToken && !options.isDryRun) {
    throw new SkillwaxError(
      'usage',
      'the anthropic reader needs ANTHROPIC_API_KEY. With a Claude Code login, use claude-code',
    );
  }
  const url = options.url ?? (ANTHROPIC_BASE_URL || 'https://api.anthropic.com');
  // The client refuses two credentials, even when one is empty, and with none it would search for a login.
  const credential = authToken ? { authToken } : { apiKey: apiKey || 'none' };
  const client = new Anthropic({ ...credential, ...clientOptions(url, options) });
  return {
    destination: shownAddress(url),
    identity: `${url} ${options.name}`,
    provider: 'anthropic',
    reportsCost: false,
    async ask({ system, user, schema }) {
      const { content, model, usage, stop_reason } = await client.messages
        .create({
          model: options.name,
          max_tokens: MOST_OUTPUT_TOKENS,
          system,
          messages: [{ role: 'user', content: user }],
          output_config: { format: { type: 'json_schema', schema } },
        })
        .catch(failureOf);
      const unfinished = stop_reason === 'refusal' ? 'the model refused' : `the model stopped early (${stop_reason})`;
      return {
        text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
        failure: stop_reason === 'end_turn' ? undefined : unfinished,
        model,
        inputTokens: usage.input_tokens,
        outputTokens: usage.output_tokens,
      };
    },
  };
}
