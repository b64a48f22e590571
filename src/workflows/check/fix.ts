import { dirname, join } from 'node:path';
import { type Repair, repairsFor } from '../../check/repair.ts';
import { type Packet, type Report, SkillwaxError } from '../../model.ts';
import { applyRepair } from '../../node/fs/apply-repair.ts';
import { findPackets } from '../../node/fs/find-packets.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { parseAddress } from '../../node/sources/address.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';

interface FixPlan {
  repairs: Repair[];
  /** Repairs that would make a security finding disappear, which only the author may do. */
  withheld: Repair[];
}

export interface FixRequest {
  setup: ScanSetup;
  dryRun: boolean;
  onRepair(folder: string, repair: Repair): void;
  onWithheld(folder: string, repair: Repair): void;
}

/** Repairs each packet under the targets. A target that was itself a renamed file comes back under its new name. */
export async function fixTargets(
  targets: readonly string[],
  { setup, dryRun, onRepair, onWithheld }: FixRequest,
): Promise<{ targets: string[]; repaired: number }> {
  if (targets.some((target) => parseAddress(target).kind !== 'path'))
    throw new SkillwaxError('usage', '--fix repairs folders on this machine. Clone or unpack it first');
  const renamed = new Map<string, string>();
  let repaired = 0;
  for (const path of (await findPackets(targets)).paths) {
    const packet = await readPacket(path, setup.limits);
    if (packet.form === 'archive') throw new SkillwaxError('usage', `${path} is an archive. Use --fix on its folder`);
    const folder = packet.form === 'file' ? dirname(path) : path;
    const { repairs, withheld } = await planFix(packet, setup);
    for (const repair of repairs) {
      if (!dryRun) applyRepair(folder, repair);
      if (!dryRun && packet.form === 'file' && repair.path !== repair.file.path)
        renamed.set(path, join(folder, repair.path));
      onRepair(folder, repair);
    }
    for (const repair of withheld) onWithheld(folder, repair);
    repaired += repairs.length;
  }
  return { targets: targets.map((target) => renamed.get(target) ?? target), repaired };
}

async function planFix(packet: Packet, setup: ScanSetup): Promise<FixPlan> {
  const plan: FixPlan = { repairs: [], withheld: [] };
  const repairs = repairsFor(packet);
  if (repairs.length === 0) return plan;
  const compared = { ...setup, withoutModel: true };
  const before = securityFindings(await scanPacket(packet, '', compared));
  for (const repair of repairs) {
    const { file, path, bytes } = repair;
    const files = packet.files.map((other) =>
      other === file ? { ...file, path, bytes, sha256: setup.platform.sha256(bytes) } : other,
    );
    const after = securityFindings(await scanPacket({ ...packet, files }, '', compared));
    plan[before.every((finding) => after.includes(finding)) ? 'repairs' : 'withheld'].push(repair);
  }
  return plan;
}

/** No repair adds or removes a line. */
function securityFindings({ findings }: Report): string[] {
  return findings
    .filter(({ kind }) => kind === 'security')
    .map(({ rule, severity, path, line }) => [rule, severity, path.toLowerCase(), line].join(' '));
}
