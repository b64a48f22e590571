import { messageOf, type Packet } from '../../model.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { RuleSet } from '../../rules/rule-set.ts';
import { scanPacket, scanResult } from '../../scan.ts';
import type { Progress, Reply, Request } from '../messages.ts';
import { compareWithSeller } from './compare.ts';
import { browserPlatform } from './platform.ts';
import { readSelection } from './read-selection.ts';

/** One worker checks one packet. It keeps the bytes that it scanned, and verifies those same bytes. */
let packet: Packet | undefined;
let told = '';

function reply(message: Reply): void {
  postMessage(message);
}

function tell({ step, share }: Progress): void {
  const mark = `${step} ${Math.floor((share ?? 0) * 50)}`;
  if (mark !== told) reply({ kind: 'progress', step, share });
  told = mark;
}

async function scan({ selection, allowlist, ...embedded }: Extract<Request, { kind: 'scan' }>): Promise<Reply> {
  const platform = browserPlatform(embedded.pdfWorker);
  const ruleSet = new RuleSet(embedded.rules);
  const limits = DEFAULT_LIMITS;
  packet = await readSelection(selection, platform, limits, tell);
  tell({ step: 'scanning', share: null });
  const onProgress = (done: number, total: number): void => tell({ step: 'scanning', share: done / total });
  const report = await scanPacket(packet, selection.name, { rules: ruleSet, platform, limits, allowlist, onProgress });
  const { tool, rules } = scanResult([], ruleSet);
  const filesOutside = selection.kind === 'folder' ? selection.filesOutside : 0;
  return { kind: 'scanned', report, tool, rules, form: packet.form, filesOutside };
}

function verify({ seller }: Extract<Request, { kind: 'verify' }>): Reply {
  if (!packet) throw new Error('nothing has been read yet');
  return { kind: 'verified', seller, verification: compareWithSeller(packet, seller, new Date()) };
}

addEventListener('message', async ({ data: request }: MessageEvent<Request>) => {
  try {
    reply(request.kind === 'scan' ? await scan(request) : verify(request));
  } catch (error) {
    reply({ kind: 'failed', cause: messageOf(error) });
  }
});
