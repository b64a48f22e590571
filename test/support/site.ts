import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { certificate, PURPOSE } from './certificates.ts';
import { CLI } from './cli.ts';
import { scratch, writeFiles } from './packets.ts';

/** An https server on loopback for the length of one test. It serves `site.body`, and `env` makes Node trust it. */
export async function newSite() {
  const root = certificate('Test Root', { ca: true });
  const leaf = certificate('Test Site', { issuer: root, purpose: PURPOSE.server, ip: [127, 0, 0, 1] });
  const key = leaf.privateKey.export({ type: 'pkcs8', format: 'pem' });
  const server = createServer({ key, cert: leaf.pem }, (_, response) => {
    response.writeHead(site.body === null ? 503 : 200).end(site.body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const site = {
    body: null,
    address: `https://127.0.0.1:${server.address().port}/trust.json`,
    env: { NODE_EXTRA_CA_CERTS: join(writeFiles(scratch(), { 'ca.pem': root.pem }), 'ca.pem') },
  };
  return site;
}

/** Runs the built command without blocking, so that a server in this process can answer it. */
export function skillwaxAsync(args: string[], { env = {}, cwd = process.env.TEST_SCRATCH } = {}) {
  return new Promise((resolve) => {
    execFile(process.execPath, [CLI, ...args], { env: { ...process.env, ...env }, cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr, json: () => JSON.parse(stdout) }),
    );
  });
}
