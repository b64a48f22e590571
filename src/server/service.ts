import { EventEmitter, once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { SkillwaxError } from '../model.ts';
import { causeOf, errorCodeOf } from '../node/fs/files.ts';
import type { Trust } from '../signing/trust.ts';
import { type LoadedSetup, portableSetup } from '../workflows/scan/scan-setup.ts';
import { listenAddress } from './access.ts';
import { createApp, type Parts } from './app.ts';
import { type UploadLimits, Uploads } from './uploads.ts';
import { type WorkerLimits, Workers } from './workers.ts';

export interface ServiceOptions extends WorkerLimits, UploadLimits, Pick<Parts, 'signer' | 'token' | 'log'> {
  setup: LoadedSetup;
  trust: Trust;
  host: string;
  port: number;
  workerScript?: string;
}

export interface Service {
  url: string;
  /** Stops listening, answers every request already begun, and ends the workers. */
  drain(): Promise<void>;
}

const HEADERS_TIMEOUT_MS = 10_000;
/** Longer than a load balancer's usual 60 seconds, so that it never reuses a connection that is closing. */
const KEEP_ALIVE_MS = 65_000;
const CHECK_INTERVAL_MS = 1000;

export async function startService(options: ServiceOptions): Promise<Service> {
  const { setup, trust, signer, token, log, uploadTimeoutMs } = options;
  const address = listenAddress(options.host, token);
  const workers = new Workers({ setup: portableSetup(setup), trust }, options, options.workerScript);
  let draining = false;
  const isDraining = (): boolean => draining;
  const app = createApp({ rules: setup.rules, workers, uploads: new Uploads(options), signer, token, log, isDraining });
  // Node discards the rest of a refused body itself, which lets the client read the refusal.
  const answer = getRequestListener(
    async (request, bindings) => {
      const response = await app.fetch(request, bindings);
      // A client that never reads its answer would hold it in memory for ever.
      bindings.outgoing.setTimeout(uploadTimeoutMs, () => bindings.outgoing.destroy());
      return response;
    },
    { autoCleanupIncoming: false, overrideGlobalObjects: false },
  );
  const server = createServer(
    {
      headersTimeout: HEADERS_TIMEOUT_MS,
      requestTimeout: HEADERS_TIMEOUT_MS + uploadTimeoutMs,
      keepAliveTimeout: KEEP_ALIVE_MS,
      connectionsCheckingInterval: CHECK_INTERVAL_MS,
    },
    answer,
  );
  const idle = whenIdle(server);
  try {
    await workers.start();
    await listen(server, address, options.port);
  } catch (error) {
    await workers.close();
    throw error;
  }
  return {
    url: urlOf(server.address() as AddressInfo),
    async drain() {
      draining = true;
      server.close();
      await idle();
      server.closeAllConnections();
      await workers.close();
    },
  };
}

async function listen(server: Server, address: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    const cause = errorCodeOf(error) === 'EADDRINUSE' ? 'the port is in use' : causeOf(error);
    throw new SkillwaxError('io', `cannot listen on ${address} port ${port}: ${cause}`, { cause: error });
  }
}

/** Gives a wait for the moment when no request is unanswered. A connection with half its headers is not waited for. */
function whenIdle(server: Server): () => Promise<void> {
  const events = new EventEmitter();
  let open = 0;
  server.on('request', (_request, response) => {
    open++;
    response.once('close', () => {
      if (--open === 0) events.emit('idle');
    });
  });
  server.once('close', () => events.emit('idle'));
  return async () => {
    if (open > 0) await once(events, 'idle');
  };
}

function urlOf({ address, family, port }: AddressInfo): string {
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}
