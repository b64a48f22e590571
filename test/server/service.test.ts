import { once } from 'node:events';
import { request } from 'node:http';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { packageFile } from '../../src/node/fs/package-root.ts';
import { listenAddress } from '../../src/server/access.ts';
import { startService } from '../../src/server/service.ts';
import { NO_TRUST } from '../../src/signing/trust.ts';
import { loadScanSetup } from '../../src/workflows/scan/scan-setup.ts';
import { fileWith } from '../support/marked.ts';

const setup = await loadScanSetup();
/** A worker that does what its upload says: these faults have no known cause in the real one. */
const workerScript = fileWith(
  `require(${JSON.stringify(packageFile('node_modules/workerpool'))}).worker({
    load() {},
    run({ body }) {
      const order = String(Buffer.from(body));
      if (order === 'crash') process.kill(process.pid, 'SIGKILL');
      while (order === 'spin');
      return { scan: { packets: [], pid: process.pid } };
    },
  });`,
  'worker.cjs',
);
const LIMITS = { jobs: 1, queue: 4, maxUploadBytes: 1000, uploadTimeoutMs: 60_000, scanTimeoutMs: 60_000 };
let service: Awaited<ReturnType<typeof startService>> | undefined;

async function start(options = {}) {
  const access = { host: '127.0.0.1', port: 0, token: null, signer: undefined, trust: NO_TRUST };
  service = await startService({ setup, workerScript, log() {}, ...access, ...LIMITS, ...options });
}
const post = (body, headers = {}) => fetch(`${service.url}/v1/scan`, { method: 'POST', body, headers });
const untilGauge = (line) =>
  vi.waitFor(
    async () => expect(await (await fetch(`${service.url}/metrics`)).text()).toContain(`\nskillwax_${line}\n`),
    60_000,
  );

/** A request whose body the test sends by hand. */
function begin(headers = {}) {
  const sending = request(`${service.url}/v1/scan`, { method: 'POST', headers }).on('error', () => {});
  sending.flushHeaders();
  return {
    sending,
    status: new Promise((resolve) => sending.on('response', (response) => resolve(response.resume().statusCode))),
  };
}

afterEach(async () => {
  await service?.drain();
  service = undefined;
});

describe('a failing worker', () => {
  it('costs only its own request when it crashes', async () => {
    await start();
    const responses = await Promise.all(['a', 'crash', 'b', 'c'].map((body) => post(body)));
    expect(responses.map(({ status }) => status)).toEqual([200, 500, 200, 200]);
    expect(await responses[1].json()).toEqual({ error: { code: 'failed', message: expect.any(String) } });
  });

  it('is ended when it is stuck, while the queue fills and then empties', async () => {
    await start({ queue: 1, scanTimeoutMs: 4000 });
    const { pid } = await (await post('a')).json();
    const stuck = post('spin');
    await untilGauge('active_jobs 1');
    const waiting = post('a');
    await untilGauge('active_jobs 2');
    const refused = await post('a');
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '1']);
    expect([(await stuck).status, (await waiting).status]).toEqual([504, 200]);
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  });

  it('costs no request when it dies idle', async () => {
    await start();
    const { pid } = await (await post('a')).json();
    process.kill(pid, 'SIGKILL');
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 60_000);
    expect((await post('a')).status).toBe(200);
  });
});

describe('an upload', () => {
  it('is refused as too large when it says so, and when it turns out so', async () => {
    await start();
    expect((await post(Buffer.alloc(1000))).status).toBe(200);
    expect((await post(Buffer.alloc(8_000_000))).status).toBe(413);
    const [declared, chunked, closing] = [begin({ 'content-length': 1001 }), begin(), begin({ connection: 'close' })];
    chunked.sending.write(Buffer.alloc(1001));
    closing.sending.end(Buffer.alloc(8_000_000));
    expect([await declared.status, await chunked.status, await closing.status]).toEqual([413, 413, 413]);
    await untilGauge('upload_bytes 0');
  });

  it('holds no place in the queue while it is slow, and times out', async () => {
    await start({ queue: 0, uploadTimeoutMs: 2000 });
    const slow = [begin(), begin(), begin()];
    for (const { sending } of slow) sending.write('a');
    expect((await post('a')).status).toBe(200);
    expect(await Promise.all(slow.map(({ status }) => status))).toEqual([408, 408, 408]);
    await untilGauge('upload_bytes 0');
  });

  it('frees its memory when the client leaves', async () => {
    await start();
    const { sending } = begin();
    sending.write('abc');
    await untilGauge('upload_bytes 3');
    sending.destroy();
    await untilGauge('upload_bytes 0');
  });

  it('gives up its place in the queue when the client leaves', async () => {
    await start({ queue: 1, scanTimeoutMs: 4000 });
    const stuck = post('spin');
    await untilGauge('active_jobs 1');
    const { sending } = begin();
    sending.end('spin');
    await untilGauge('active_jobs 2');
    sending.destroy();
    await untilGauge('active_jobs 1');
    expect((await post('a')).status).toBe(200);
    expect((await stuck).status).toBe(504);
    expect(await (await fetch(`${service.url}/metrics`)).text()).toContain('status="504"} 1\n');
  });

  it('gives up its worker when the client leaves', async () => {
    await start({ scanTimeoutMs: 600_000 });
    const { pid } = await (await post('a')).json();
    const { sending } = begin();
    sending.end('spin');
    await untilGauge('active_jobs 1');
    sending.destroy();
    expect((await post('a')).status).toBe(200);
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  });

  it('is answered, when it is small, although stalled ones fill the memory', async () => {
    const size = 64 * 2 ** 20;
    await start({ maxUploadBytes: size });
    const body = Buffer.alloc(size - 1);
    const stalled = Array.from({ length: 4 }, () => begin({ 'content-length': size }));
    for (const { sending } of stalled) sending.write(body);
    await untilGauge(`upload_bytes ${4 * body.length}`);
    expect((await post('a'.repeat(100))).status).toBe(200);
    expect(await Promise.race(stalled.map(({ status }) => status))).toBe(429);
    for (const { sending } of stalled) sending.destroy();
  });

  it('is answered during a drain if it had begun', async () => {
    await start();
    const { sending, status } = begin();
    sending.write('a');
    await untilGauge('upload_bytes 1');
    const drained = service.drain();
    const [error] = await once(request(`${service.url}/healthz`, { agent: false }).end(), 'error');
    expect(error.code).toBe('ECONNREFUSED');
    sending.end('b');
    expect(await status).toBe(200);
    await drained;
  });
});

describe('access', () => {
  it('needs the token for everything but the health check and the OpenAPI document', async () => {
    await start({ token: 'letmein' });
    const statusWith = async (authorization) => (await post('a', { authorization })).status;
    expect(await Promise.all(['', 'Bearer letmeout', 'letmein', 'Bearer letmein'].map(statusWith))).toEqual([
      401, 401, 401, 200,
    ]);
    const statusOf = async (path) => (await fetch(service.url + path)).status;
    expect(await Promise.all(['/metrics', '/healthz', '/openapi.json'].map(statusOf))).toEqual([401, 200, 200]);
  });

  it('is refused to a web page when there is no token', async () => {
    await start();
    expect((await post('a', { origin: 'https://example.invalid' })).status).toBe(403);
  });

  it('needs a token for any address but loopback', () => {
    expect(['localhost', '127.0.0.2', '[::1]'].map((host) => listenAddress(host, null))).toEqual([
      '127.0.0.1',
      '127.0.0.2',
      '::1',
    ]);
    for (const host of ['0.0.0.0', '::', '192.0.2.1', '127.0.0.1.example.invalid']) {
      expect(() => listenAddress(host, null)).toThrow('needs a bearer token');
      expect(listenAddress(host, 'token')).toBe(host);
    }
  });
});
