import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout } from 'node:timers/promises';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { gate, scan } from '../../src/index.ts';
import { openModel } from '../../src/workflows/second-read/open-model.ts';
import { SECOND_READ_DEFAULTS } from '../../src/workflows/second-read/settings.ts';
import { skillwax } from '../support/cli.ts';
import { becomeNewUser } from '../support/install.ts';
import { uploadOf } from '../support/marked.ts';
import { mockAnthropic } from '../support/mock-anthropic.ts';
import { scratch, skillMd, writeFiles, writeSkill } from '../support/packets.ts';

const NONE = '{"concerns":[]}';
const ONE = JSON.stringify({ concerns: [{ path: 'SKILL.md', quote: 'Group the notes', why: 'Not asked for.' }] });
const folders = (count) => Object.fromEntries(Array.from({ length: count }, (_, at) => [`f${at}/a.md`, `Page ${at}.`]));
const read = async (options, files = {}) => (await scan(writeSkill(files), options)).packets[0];
const reasons = ({ gaps }) => [...new Set(gaps.map(({ reason }) => reason))].join('\n');

beforeEach(() => {
  becomeNewUser();
  return () => vi.unstubAllEnvs();
});

/** A stand-in for a chat completions server. `reply` gives the message's text, or what to change in the answer. */
async function mockOpenAi(reply) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    requests.push({ path: incoming.url, headers: incoming.headers, body: await json(incoming), at: performance.now() });
    const given = await reply(requests.length);
    const {
      status = 200,
      headers,
      content,
      refusal = null,
      finish = 'stop',
      usage,
    } = typeof given === 'string' ? { content: given } : given;
    const completion = {
      model: 'small-2026',
      choices: [{ index: 0, finish_reason: finish, message: { role: 'assistant', content, refusal } }],
      usage: { prompt_tokens: 1000, completion_tokens: 100, ...usage },
    };
    response.writeHead(status, { 'content-type': 'application/json', ...headers });
    response.end(JSON.stringify(status === 200 ? completion : { error: { message: 'Scripted error' } }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    requests,
    options: { secondRead: 'openai:small', secondReadUrl: `http://127.0.0.1:${server.address().port}/v1` },
  };
}

describe('the Anthropic API', () => {
  async function readBy(script, options = {}) {
    const api = await mockAnthropic(script);
    for (const [name, value] of Object.entries(api.env)) vi.stubEnv(name, value);
    return { ...api, report: await read({ secondRead: 'anthropic:claude-sonnet-4-5', ...options }) };
  }

  it('is asked for structured output, with no tools', async () => {
    const { requests, report } = await readBy([ONE]);
    expect(requests[0].headers.authorization).toBe('Bearer dummy-key');
    expect(requests[0].body).toMatchObject({
      model: 'claude-sonnet-4-5',
      output_config: { format: { type: 'json_schema' } },
    });
    expect(requests[0].body.tools).toBeUndefined();
    expect([report.verdict, report.secondRead.models]).toEqual(['needs-review', ['claude-sonnet-4-5']]);
  });

  it('is asked again when it is overloaded', async () => {
    const { requests, report } = await readBy([{ status: 529, headers: { 'retry-after': '0.01' } }, NONE]);
    expect([requests.length, report.verdict]).toEqual([2, 'nothing-known-found']);
  });

  it.each([
    [{ text: NONE, stopReason: 'refusal' }, 'the model refused'],
    [{ text: NONE, stopReason: 'max_tokens' }, 'stopped early (max_tokens)'],
    [`Here it is: ${NONE}`, 'not the JSON that was asked for'],
    [{ status: 401, message: 'invalid x-api-key' }, 'invalid x-api-key'],
  ])('leaves a gap for %j', async (reply, reason) => {
    const { report } = await readBy([reply]);
    expect([report.verdict, reasons(report)]).toEqual(['incomplete', expect.stringContaining(reason)]);
  });

  it('has a list price, so a cap needs none from the user', async () => {
    const { requests, report } = await readBy([NONE], { secondReadMaxCost: 0.001 });
    expect([requests.length, reasons(report)]).toEqual([0, expect.stringContaining('cap of $0.001')]);
  });

  it('needs a key', () => expect(read({ secondRead: 'anthropic:any' })).rejects.toThrow('ANTHROPIC_API_KEY'));
});

describe('a chat completions server', () => {
  it('is asked for structured output, and the model that answered is recorded', async () => {
    const { requests, options } = await mockOpenAi(() => ONE);
    const report = await read(options);
    expect(requests[0]).toMatchObject({
      path: '/v1/chat/completions',
      body: { response_format: { json_schema: { strict: true } } },
    });
    expect([report.verdict, report.secondRead.models]).toEqual(['needs-review', ['small-2026']]);
  });

  it('is not asked again before its Retry-After', async () => {
    const { requests, options } = await mockOpenAi((count) =>
      count === 1 ? { status: 429, headers: { 'retry-after': '1' } } : NONE,
    );
    expect((await read(options)).verdict).toBe('nothing-known-found');
    expect(requests[1].at - requests[0].at).toBeGreaterThan(900);
  });

  it.each([
    [{ refusal: 'No.' }, 'the model refused'],
    [{ content: NONE, finish: 'length' }, 'stopped early (length)'],
    ['{"concerns":"none"}', 'not the JSON that was asked for'],
    [{ status: 429, headers: { 'retry-after': '86400' } }, '429'],
    [{ status: 307, headers: { location: '/elsewhere' } }, '307'],
    [{ content: NONE, usage: { prompt_tokens: 2048 } }, 'read only 2048 tokens'],
  ])('leaves a gap for %j, after one request', async (reply, reason) => {
    const { requests, options } = await mockOpenAi(() => reply);
    const report = await read(options, { 'SKILL.md': skillMd('Sort the notes by date.\n'.repeat(600)) });
    expect([requests.length, reasons(report)]).toEqual([1, expect.stringContaining(reason)]);
  });

  it('is not asked further once it has refused the key', async () => {
    const { requests, options } = await mockOpenAi(() => ({ status: 401 }));
    const report = await read({ ...options, secondReadJobs: 1 }, folders(3));
    expect([requests.length, report.gaps.length]).toEqual([1, 4]);
  });

  it('gets no more requests at a time than were allowed', async () => {
    let [open, most] = [0, 0];
    const { options } = await mockOpenAi(async () => {
      most = Math.max(most, ++open);
      await setTimeout(100);
      open--;
      return NONE;
    });
    await read({ ...options, secondReadJobs: 2 }, folders(5));
    expect(most).toBe(2);
  });

  it('is paid only for what changed, and never has a failure cached', async () => {
    const { requests, options } = await mockOpenAi((count) => (count === 1 ? 'Sorry.' : ONE));
    const counts = [];
    for (const files of [{}, {}, folders(1), folders(1), { 'f0/a.md': 'Changed.' }]) {
      const before = requests.length;
      await read(options, { ...files, 'SKILL.md': skillMd() });
      counts.push(requests.slice(before).filter(({ body }) => !body.messages[1].content.includes('unmatched')).length);
    }
    expect(counts).toEqual([1, 1, 1, 0, 1]);
    const before = requests.length;
    await read({ ...options, secondRead: 'openai:another' });
    expect(requests.length).toBe(before + 1);
  });

  it('stops at the cap on cost, and at the allowance of tokens', async () => {
    const { requests, options } = await mockOpenAi(() => ({ content: NONE, usage: { completion_tokens: 8000 } }));
    const capped = await read({ ...options, secondReadPrice: '0,100', secondReadMaxCost: 2 }, folders(5));
    expect([requests.length, capped.gaps.length, reasons(capped)]).toEqual([
      2,
      4,
      expect.stringContaining('cap of $2'),
    ]);
    expect(reasons(await read({ ...options, secondReadMaxTokens: 100 }, folders(5)))).toContain(
      '--second-read-max-tokens',
    );
    expect(requests.length).toBe(2);
    await expect(read({ ...options, secondReadMaxCost: 2 })).rejects.toThrow('--second-read-price');
  });
});

describe('a program', () => {
  function program(code) {
    const log = join(scratch(), 'log');
    const head = `#!${process.execPath}\nconst fs = require('fs'), log = ${JSON.stringify(log)};\n`;
    const path = join(writeFiles(scratch(), { 'my reader.cjs': { executable: head + code } }), 'my reader.cjs');
    return { log, path, secondRead: `command:${path}` };
  }
  const answering = (text) =>
    program(`fs.writeFileSync(log, fs.readFileSync(0)); console.log(${JSON.stringify(text)});`);

  it('gets one request on stdin, and its concern can be accepted like any finding', () => {
    const [{ log, secondRead }, skill] = [answering(ONE), writeSkill()];
    const first = skillwax(['scan', skill, '--second-read', secondRead]);
    expect(Object.keys(JSON.parse(readFileSync(log, 'utf8')))).toEqual(['system', 'user', 'schema']);
    expect([first.status, first.stdout]).toEqual([
      1,
      expect.stringMatching(/warn +second-read\.concern +SKILL\.md:6:1/),
    ]);
    expect(first.stderr).toMatch(/goes to the program .*\n.*1 request/);
    const accept = ['accept', skill, '--rule', 'second-read.concern', '--reason', 'It is the purpose.'];
    expect(skillwax([...accept, '--second-read', secondRead]).status).toBe(0);
    const again = skillwax(['scan', skill, '--second-read', secondRead]);
    expect([again.status, again.stdout]).toEqual([0, expect.stringContaining('nothing known found (1 allowed)')]);
  });

  it('may print fields of its own, and odd values for the optional ones', async () => {
    const concerns = [{ ...JSON.parse(ONE).concerns[0], confidence: 0.5 }];
    const { secondRead } = answering(JSON.stringify({ concerns, model: null, cost: 'free', version: 2 }));
    expect(await read({ secondRead })).toMatchObject({ verdict: 'needs-review', secondRead: { models: ['unnamed'] } });
  });

  it('is asked about an update once: not about the previous version, and not again by a later scan', async () => {
    const { log, secondRead } = program(`fs.appendFileSync(log, fs.readFileSync(0) + '\\n'); console.log('${NONE}');`);
    const [previous, update] = ['Old words.\n', 'New words.\n'].map((body) => uploadOf({ 'SKILL.md': skillMd(body) }));
    await gate(update, { previous, secondRead });
    await scan(update, { secondRead });
    expect(readFileSync(log, 'utf8').trim().split('\n')).toEqual([expect.stringContaining(' new\\nNew words.')]);
  });

  it('is named by gate, install and audit, with the files that it was not given', () => {
    const flags = ['--second-read', answering(NONE).secondRead, '--second-read-skip', 'data'];
    const skill = writeSkill({ 'a.csv': 'left,right\n' });
    const to = scratch();
    for (const args of [
      ['gate', skill],
      ['install', skill, '--to', to, '--allow-unsigned'],
      ['audit', to],
    ]) {
      const { stdout, stderr } = skillwax([...args, ...flags]);
      expect(stdout + stderr).toMatch(/by unnamed \(command\), prompt version 1\s+not sent, by your choice: a\.csv/);
    }
  });

  it('can be a command line', async () => {
    const { path } = answering('{"concerns":[],"model":"ours"}');
    expect((await read({ secondRead: `command:"${process.execPath}" "${path}"` })).secondRead.models).toEqual(['ours']);
  });

  it('is not started by a dry run, which shows the cost and does not pass', () => {
    const { log, secondRead } = answering(NONE);
    const flags = ['--second-read', secondRead, '--second-read-dry-run', '--second-read-price', '3,15'];
    const { status, stderr } = skillwax(['scan', writeSkill(folders(1)), ...flags]);
    expect([status, existsSync(log)]).toEqual([3, false]);
    expect(stderr).toMatch(/would take 2 requests, about [\d,]+ tokens in and 600 out, about \$0\.0\d+/);
  });

  it('leaves a gap when it fails, whatever it printed', async () => {
    const { secondRead } = program(`console.log('${NONE}'); console.error('No credit.'); process.exitCode = 4;`);
    expect(reasons(await read({ secondRead }))).toBe('no second read: the program exited with 4: No credit.');
  });

  it('is ended when it takes too long', async () => {
    const { secondRead } = program('setInterval(() => {}, 1000);');
    expect(reasons(await read({ secondRead, secondReadTimeout: 0.3 }))).toContain('no answer in 0.3 s');
  });

  it('can be required by a policy, which cannot name it', async () => {
    const policy = (text) =>
      join(writeFiles(scratch(), { 'p.yaml': `version: 1\nrequire:\n  second-read: ${text}\n` }), 'p.yaml');
    expect(reasons(await read({ policy: policy(true) }))).toContain('the policy requires a second read');
    expect((await read({ policy: policy(true), secondRead: answering(NONE).secondRead })).verdict).toBe(
      'nothing-known-found',
    );
    await expect(read({ policy: policy('command:true') })).rejects.toThrow('must be true or false');
  });
});

it.each([
  [{ secondRead: 'gemini:any' }, 'is not a reader'],
  [{ secondRead: 'openai' }, 'is not a reader'],
  [{ secondRead: 'openai:any', secondReadUrl: 'localhost:8080' }, 'must start with http'],
  [{ secondReadMaxCost: 1 }, '--second-read-max-cost needs a reader'],
])('refuses %j', (options, message) => expect(read(options)).rejects.toThrow(message));

it.each(['anthropic:claude-sonnet-4-5', 'openai:gpt-4o'])('prices %s for a dry run with no key', async (secondRead) => {
  for (const name of ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'OPENAI_API_KEY', 'OPENAI_BASE_URL'])
    vi.stubEnv(name, '');
  onTestFinished(() => vi.unstubAllEnvs());
  const settings = { ...SECOND_READ_DEFAULTS, secondRead };
  await expect(openModel(settings)).rejects.toThrow('_API_KEY');
  expect((await openModel({ ...settings, secondReadDryRun: true })).price).not.toBeNull();
});

it.each(['', 'dummy-key'])('opens the anthropic reader with a token beside the key %j', async (key) => {
  vi.stubEnv('ANTHROPIC_API_KEY', key).stubEnv('ANTHROPIC_AUTH_TOKEN', 'dummy-token');
  onTestFinished(() => vi.unstubAllEnvs());
  const settings = { ...SECOND_READ_DEFAULTS, secondRead: 'anthropic:a', secondReadUrl: 'http://example.invalid' };
  expect((await openModel(settings)).kind).toBe('anthropic');
});
