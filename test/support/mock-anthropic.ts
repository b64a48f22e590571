// A scripted stand-in for the Messages API, on loopback.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const DUMMY_KEY = 'dummy-key';

/** A string is a text answer. `hang` leaves the request open, and `status` answers with the API's error for it. */
export type Reply =
  | string
  | { text?: string; tools?: { name: string; input: object }[]; stopReason?: string; usage?: object }
  | { status: number; message?: string; headers?: Record<string, string> }
  | { hang: true };

export interface Recorded {
  path: string;
  headers: Record<string, unknown>;
  body: { model: string; stream?: boolean; system?: unknown; messages: unknown[]; tools?: { name: string }[] };
  /** Every string of the system prompt and the messages: what the model would have read. */
  text: string;
}

/** Replies in order, the last one repeating; or a function that chooses each. */
export type Script = Reply[] | ((request: Recorded, index: number) => Reply | Promise<Reply>);

const ERROR_TYPES = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

export function toolCall(name: string, input: object): Reply {
  return { tools: [{ name, input }] };
}

/** Call it inside a test: the server closes when that test ends. */
export async function mockAnthropic(script: Script) {
  const requests: Recorded[] = [];
  const server = createServer(async (incoming, response) => {
    if (incoming.method !== 'POST' || incoming.url.split('?')[0] !== '/v1/messages')
      return sendError(response, { status: 404 });
    const body = await json(incoming);
    const text = stringsIn([body.system, body.messages]).join('\n');
    const index = requests.push({ path: incoming.url, headers: incoming.headers, body, text }) - 1;
    const chosen = Array.isArray(script) ? (script[index] ?? script.at(-1)) : await script(requests[index], index);
    const reply = typeof chosen === 'string' ? { text: chosen } : chosen;
    if (reply.hang) return;
    if (reply.status) return sendError(response, reply);
    const message = messageFor(reply, body.model, index);
    if (body.stream) return stream(response, message);
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(message));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, requests, env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: DUMMY_KEY } };
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function sendError(response: ServerResponse, { status, message = 'Scripted error', headers = {} }) {
  response
    .writeHead(status, { 'content-type': 'application/json', ...headers })
    .end(JSON.stringify({ type: 'error', error: { type: ERROR_TYPES[status] ?? 'api_error', message } }));
}

function messageFor({ text, tools = [], stopReason, usage }, model: string, index: number) {
  return {
    id: `msg_${index}`,
    type: 'message',
    role: 'assistant',
    model,
    content: [
      ...(text === undefined ? [] : [{ type: 'text', text }]),
      ...tools.map((tool, at) => ({ type: 'tool_use', id: `toolu_${index}_${at}`, ...tool })),
    ],
    stop_reason: stopReason ?? (tools.length > 0 ? 'tool_use' : 'end_turn'),
    stop_sequence: null,
    usage: { input_tokens: 100, output_tokens: 20, ...usage },
  };
}

function stream(response: ServerResponse, { content, stop_reason, usage, ...message }) {
  const send = (type: string, fields = {}) =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send('message_start', {
    message: { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 0 } },
  });
  for (const [index, block] of content.entries()) {
    const [empty, delta] =
      block.type === 'text'
        ? [{ text: '' }, { type: 'text_delta', text: block.text }]
        : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
    send('content_block_start', { index, content_block: { ...block, ...empty } });
    send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  }
  send('message_delta', { delta: { stop_reason, stop_sequence: null }, usage: { output_tokens: usage.output_tokens } });
  send('message_stop');
  response.end();
}
