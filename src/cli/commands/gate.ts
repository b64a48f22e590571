import { type Command, Option } from 'commander';
import { toJson } from '../../formats/visible.ts';
import { type Packet, SkillwaxError } from '../../model.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { nodeCrypto } from '../../node/keys/node-crypto.ts';
import { readRecords } from '../../node/stores/trust/load-trust.ts';
import type { GateResult } from '../../report/gate-json.ts';
import { gateText } from '../../report/gate-text.ts';
import { loadGate } from '../../workflows/gate/gate.ts';
import { countersigned, type Gate, type Upload } from '../../workflows/gate-upload.ts';
import { addGateOptions, type GateFlags } from '../gate-options.ts';
import { loadSigner } from '../key-options.ts';
import { checkWritable } from '../output.ts';
import { onlyOnce } from '../scan-options.ts';
import { paintFor, print, repeatable, tell } from '../terminal.ts';

interface Flags extends GateFlags {
  previous?: string;
  attestation?: string[];
  out?: string;
  format: 'text' | 'json' | 'markdown';
  verbose?: boolean;
}

export function define(command: Command): void {
  command
    .description('Verify and scan one upload, and decide: accept, review or reject. Only accept exits 0.')
    .argument('<target>', 'an archive, or the folder of one skill or plugin')
    .option('--previous <target>', 'the version that this one would replace', onlyOnce);
  addGateOptions(command)
    .option('--attestation <file>', 'screening records kept outside the packet (repeatable)', repeatable)
    .option('-o, --out <file>', 'with --key, write the countersigned copy: a .skill, .zip or .tar.gz')
    .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json', 'markdown']).default('text'))
    .option('-v, --verbose', 'in text, list every capability, gap and allowed finding')
    .action(run);
}

async function run(target: string, flags: Flags): Promise<void> {
  await checkCopyOptions(target, flags);
  const gate = await loadGate(flags);
  const read = async (path: string): Promise<Upload> => ({
    target: path,
    packet: await readPacket(path, gate.setup.limits),
  });
  const attestations = flags.attestation?.map(readRecords);
  const upload = { ...(await read(target)), attestations };
  const previous = flags.previous === undefined ? undefined : await read(flags.previous);
  const signer = flags.key === undefined ? undefined : await loadSigner(flags.key, flags);
  const now = new Date();
  const result = countersigned(await gate.decide(upload, previous, now), signer, now);
  // The copy comes first, so that a failed write never follows a printed "accept".
  const remark = flags.out === undefined ? null : await writeCopy(flags.out, upload.packet, result, gate);
  process.exitCode = result.decision === 'accept' ? 0 : 1;
  print(await rendered(result, gate, flags));
  if (remark) tell(remark);
}

async function checkCopyOptions(target: string, { key, out, previous }: Flags): Promise<void> {
  if ((key === undefined) !== (out === undefined)) {
    throw new SkillwaxError('usage', "--key and --out go together: the screener's private key, and the copy to write");
  }
  if (out === undefined) return;
  (await import('../../workflows/gate/countersigned-copy.ts')).copyFormat(out);
  checkWritable(out, [target, previous ?? '']);
}

async function writeCopy(path: string, packet: Packet, { attestation }: GateResult, { trust }: Gate): Promise<string> {
  if (attestation === null) return `not countersigned: ${path} was not written`;
  const { writeCountersignedCopy } = await import('../../workflows/gate/countersigned-copy.ts');
  const [, beside] = writeCountersignedCopy(path, packet, attestation, { now: new Date(), trust, crypto: nodeCrypto });
  if (!beside) return `wrote the countersigned copy ${path}`;
  return `wrote ${path}. Another tool signed it, so its screening record is outside: pass --attestation ${beside}`;
}

async function rendered(result: GateResult, gate: Gate, { format, verbose }: Flags): Promise<string> {
  if (format === 'json') return toJson(result, 2);
  if (format === 'text') return gateText(result, { paint: paintFor(), verbose });
  return (await import('../../report/markdown.ts')).gateMarkdown(result, gate.setup.rules);
}
