import { testClaimOf } from '../../check/test-claim.ts';
import { messageOf } from '../../model.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { RuleSet } from '../../rules/rule-set.ts';
import { scanPacket, scanResult } from '../../scan.ts';
import type { Progress, Reply, Request } from '../messages.ts';
import { neighboursOf } from '../skills-inside.ts';
import { compareWithSeller } from './compare.ts';
import { type InnerSkill, openDownload } from './open-download.ts';
import { browserPlatform } from './platform.ts';
import { readSelection } from './read-selection.ts';

/** One worker checks one packet. It keeps the bytes that it scanned, and verifies those same bytes. */
let chosen: InnerSkill | undefined;
let others: InnerSkill[] = [];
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
  const whole = await readSelection(selection, platform, limits, tell);
  const { skills, paths } =
    whole.form === 'archive' ? await openDownload(whole, platform, limits) : { skills: [], paths: [] };
  const skillPaths = skills.map(({ path }) => path);
  const wanted = (selection.kind === 'file' && selection.inside) || (skills.length === 1 ? skillPaths[0] : '');
  chosen =
    skills.length === 0
      ? { path: '', packet: whole, checksums: whole.archiveSha256 ? [whole.archiveSha256] : [] }
      : skills.find(({ path }) => path === wanted);
  others = skills.filter((skill) => skill !== chosen);
  const found = { kind: 'opened', skills: skillPaths, chosen: chosen?.path ?? null } as const;
  if (!chosen) return found;
  reply(found);
  const { packet } = chosen;
  tell({ step: 'scanning', share: null });
  const onProgress = (done: number, total: number): void => tell({ step: 'scanning', share: done / total });
  const report = await scanPacket(packet, selection.name, { rules: ruleSet, platform, limits, allowlist, onProgress });
  const { tool, rules } = scanResult([], ruleSet);
  const neighbours = neighboursOf(chosen.path, skillPaths, paths);
  return { kind: 'scanned', report, tool, rules, form: packet.form, neighbours, testedOn: testClaimOf(packet) };
}

function verify({ seller }: Extract<Request, { kind: 'verify' }>): Reply {
  if (!chosen) throw new Error('nothing has been read yet');
  return { kind: 'verified', seller, ...compareWithSeller(chosen, others, seller, new Date()) };
}

addEventListener('message', async ({ data: request }: MessageEvent<Request>) => {
  try {
    reply(request.kind === 'scan' ? await scan(request) : verify(request));
  } catch (error) {
    reply({ kind: 'failed', cause: messageOf(error) });
  }
});
