import workerpool from 'workerpool';
import { nodeCrypto } from '../node/keys/node-crypto.ts';
import { tuneV8 } from '../node/tune-v8.ts';
import { packetFromArchive } from '../packet/from-archive.ts';
import { scanResult } from '../scan.ts';
import type { Job, Outcome, WorkerConfig } from '../server/job.ts';
import { decideOnBytes } from '../workflows/gate/gate.ts';
import { Gate } from '../workflows/gate/gate-upload.ts';
import { scanSent } from '../workflows/gate/scan-sent.ts';
import { type LoadedSetup, policiesField, restoreSetup, today } from '../workflows/scan/scan-setup.ts';

interface Archives {
  packet: Uint8Array;
  previous?: Uint8Array;
}

let loaded: { gate: Gate<LoadedSetup>; day: string } | undefined;

async function load({ setup, trust }: WorkerConfig): Promise<void> {
  const day = today();
  loaded = { day, gate: new Gate(await restoreSetup(setup, { isService: true }), trust, nodeCrypto) };
}

/** Null asks for the job again with the configuration: this process is new, or allowlist entries may have expired. */
async function run(job: Job, config?: WorkerConfig): Promise<Outcome | null> {
  if (config) await load(config);
  if (!loaded || (!config && loaded.day !== today())) return null;
  const { gate } = loaded;
  const archives = /^multipart\/form-data\b/i.test(job.contentType) ? await formParts(job) : { packet: job.body };
  if (typeof archives === 'string') return { badRequest: archives };
  const { packet, previous } = archives;
  if (job.kind === 'gate') return { gate: await decideOnBytes(gate, packet, { previous, target: job.target }) };
  const { setup } = gate;
  const report = await scanSent(await packetFromArchive(packet, setup.platform, setup.limits), job.target, setup);
  return { scan: { ...scanResult([report], setup.rules), ...policiesField(setup), filesOutsidePackets: 0 } };
}

/** The archives of a form, or what is wrong with it. A part that would go unread is refused. */
async function formParts({ kind, body, contentType }: Job): Promise<Archives | string> {
  const response = new Response(body as BodyInit, { headers: { 'content-type': contentType } });
  const form = await response.formData().catch(() => null);
  if (!form) return 'The body is not a well-formed form.';
  const names = kind === 'gate' ? ['packet', 'previous'] : ['packet'];
  const wanted = `The form must have one file named "packet"${kind === 'gate' ? ', and may have one named "previous"' : ''}.`;
  const parts = new Map<string, Uint8Array>();
  for (const [name, part] of form) {
    if (!names.includes(name) || parts.has(name) || typeof part === 'string') return wanted;
    parts.set(name, new Uint8Array(await part.arrayBuffer()));
  }
  const packet = parts.get('packet');
  return packet ? { packet, previous: parts.get('previous') } : wanted;
}

tuneV8();
workerpool.worker({ load, run });
