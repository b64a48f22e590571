import { expect, it } from 'vitest';
import { transcriptOf } from '../../src/node/trial/claude-events.ts';

const read = (...events) => transcriptOf(events.map((event) => JSON.stringify(event)).join('\n'), 'time-out');
const init = { type: 'system', subtype: 'init', model: 'first' };
const pick = {
  type: 'assistant',
  message: { content: [{ type: 'tool_use', id: 'a', name: 'Skill', input: { skill: 'notes' } }] },
};
const result = { type: 'result', subtype: 'success', usage: { input_tokens: 7, output_tokens: 2 } };

it.each([
  [{ tool_use_result: { success: true, commandName: 'notes' } }, true],
  [{ message: { content: [{ type: 'tool_result', tool_use_id: 'a' }] }, tool_use_result: 'Done.' }, true],
  [{ message: { content: [{ type: 'tool_result', is_error: true }] } }, false],
  [{ tool_use_result: { success: true, commandName: 'agenda' } }, false],
])('tells from %j whether the skill loaded', (answer, loaded) => {
  expect(read(pick, { type: 'user', ...answer }, result).picks).toEqual([{ name: 'notes', loaded }]);
});

it("takes the model and tokens from modelUsage, and else from the session's own", () => {
  const modelUsage = { second: { inputTokens: 9, outputTokens: 3 } };
  expect(read(init, { ...result, modelUsage })).toMatchObject({ answeredBy: ['second'], usage: modelUsage.second });
  expect(read(init, result)).toMatchObject({ answeredBy: ['first'], usage: { inputTokens: 7, outputTokens: 2 } });
});
