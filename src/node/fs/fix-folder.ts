import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { type Repair, repairsFor } from '../../check/repair.ts';
import { type Packet, type Report, SkillwaxError } from '../../model.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';
import { fileError } from './files.ts';
import { writeAtomic } from './write-atomic.ts';

export interface FixPlan {
  repairs: Repair[];
  /** Repairs that would make a security finding disappear, which only the author may do. */
  withheld: Repair[];
}

export async function planFix(packet: Packet, setup: ScanSetup): Promise<FixPlan> {
  const plan: FixPlan = { repairs: [], withheld: [] };
  const repairs = repairsFor(packet);
  if (repairs.length === 0) return plan;
  const before = securityFindings(await scanPacket(packet, '', setup));
  for (const repair of repairs) {
    const { file, path, bytes } = repair;
    const files = packet.files.map((other) =>
      other === file ? { ...file, path, bytes, sha256: setup.platform.sha256(bytes) } : other,
    );
    const after = securityFindings(await scanPacket({ ...packet, files }, '', setup));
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

export function applyRepair(folder: string, { file, path, bytes }: Repair): void {
  const [from, to] = [join(folder, file.path), join(folder, path)];
  try {
    if (!readFileSync(from).equals(file.bytes)) throw new SkillwaxError('io', 'it changed while it was being checked');
    if (bytes !== file.bytes) writeAtomic(from, bytes);
    if (to !== from) renameSync(from, to);
  } catch (error) {
    throw fileError('repair', from, error);
  }
}
