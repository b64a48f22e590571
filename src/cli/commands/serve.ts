import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { toJson } from '../../formats/visible.ts';
import { readToken } from '../../node/keys/token.ts';
import { bytesOf } from '../../policy/sizes.ts';
import { listenAddress } from '../../server/access.ts';
import { startService } from '../../server/service.ts';
import { loadGate } from '../../workflows/gate/gate.ts';
import type { SetupListener } from '../../workflows/scan/scan-setup.ts';
import { addGateOptions, type GateFlags } from '../gate-options.ts';
import { loadSigner } from '../key-options.ts';
import { wholeNumber } from '../numbers.ts';
import { print } from '../terminal.ts';

interface Flags extends GateFlags {
  host: string;
  port: number;
  tokenFile?: string;
  jobs?: number;
  queue: number;
  maxUpload: number;
  uploadTimeout: number;
  scanTimeout?: number;
}

const STOP_SIGNALS = ['SIGTERM', 'SIGINT'] as const;
const seconds = wholeNumber(1, 3600);
const SCAN_SECONDS = { rules: 60, withReader: 900 };

/** Only JSON goes to the service's log. The workers do the reading, so no part is settled here. */
const listener: SetupListener = {
  policiesApplied: (policies) => policies.length > 0 && log('policy', { policies }),
  readerOpened: (reader) => log('second-read', reader),
  partSettled() {},
};

export function define(command: Command): void {
  command
    .description('Answer POST /v1/gate and /v1/scan over HTTP. It keeps no uploads.')
    .option('--host <address>', 'where to listen; anything but loopback needs a token', '127.0.0.1')
    .option('--port <port>', 'the port, or 0 for any free one', wholeNumber(0, 65_535), 8080)
    .option('--token-file <file>', 'require the bearer token in this file (or set SKILLWAX_TOKEN)');
  addGateOptions(command)
    .option('-j, --jobs <count>', 'worker processes (default: one for each core)', wholeNumber(1, 256))
    .option('--queue <count>', 'uploads that may wait for a worker', wholeNumber(0, 100_000), 128)
    .addOption(new Option('--max-upload <size>', 'the largest body').argParser(size).default(64 * 2 ** 20, '64MiB'))
    .option('--upload-timeout <seconds>', 'time for a client to send its body', seconds, 60)
    .option('--scan-timeout <seconds>', 'time for a worker to answer (default: 60, or 900 with a second read)', seconds)
    .action(run);
}

async function run(flags: Flags): Promise<void> {
  const token = readToken(flags.tokenFile);
  const host = listenAddress(flags.host, token);
  const { setup, trust, digests } = await loadGate({ ...flags, listener });
  const signer = flags.key === undefined ? undefined : await loadSigner(flags.key, flags);
  const { port, queue, jobs = availableParallelism() } = flags;
  const service = await startService({
    ...{ setup, trust, signer, token, host, port, jobs, queue, log },
    maxUploadBytes: flags.maxUpload,
    uploadTimeoutMs: flags.uploadTimeout * 1000,
    scanTimeoutMs: (flags.scanTimeout ?? SCAN_SECONDS[setup.secondRead ? 'withReader' : 'rules']) * 1000,
  });
  const stopping = stopSignal();
  log('listening', { url: service.url, jobs, ...digests, keyId: signer?.publicKey.id ?? null });
  print(`Listening on ${service.url}`);
  log('draining', { signal: await stopping });
  await service.drain();
  log('stopped');
}

/** The first signal drains. With the handlers gone, a second one ends the process at once. */
function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    const stop = (signal: string): void => {
      for (const name of STOP_SIGNALS) process.off(name, stop);
      resolve(signal);
    };
    for (const name of STOP_SIGNALS) process.on(name, stop);
  });
}

function log(event: string, details: object = {}): void {
  process.stderr.write(`${toJson({ time: new Date().toISOString(), event, ...details })}\n`);
}

function size(text: string): number {
  const bytes = bytesOf(text);
  if (bytes === null) throw new InvalidArgumentError('It must be a size from 1B to 1GiB, such as 30MB or 64MiB.');
  return bytes;
}
