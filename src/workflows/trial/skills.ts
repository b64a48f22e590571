import { realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { skillFilesOf } from '../../check/loading.ts';
import { type Packet, type Report, SkillwaxError } from '../../model.ts';
import { findPackets, isFolder, pathUnder } from '../../node/fs/find-packets.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { declaredName } from '../../packet/declared-name.ts';
import { isSkillFileName, skillFileOf } from '../../packet/layout.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';

const MOST_NAMED = 10;

/** One read of a skill: these bytes are scanned, and are the ones that the agent gets. */
export interface FoundSkill {
  path: string;
  realPath: string;
  name: string;
  packet: Packet;
  report: Report;
}

/** Every skill at these paths that is not among `known`. A plugin stands for its skills. */
export async function skillsAt(
  targets: readonly string[],
  setup: ScanSetup,
  known: readonly FoundSkill[] = [],
): Promise<FoundSkill[]> {
  const seen = new Set(known.map(({ realPath }) => realPath));
  const found: FoundSkill[] = [];
  for (const target of targets) {
    const meant = isSkillFileName(basename(target)) && !isFolder(target) ? dirname(target) : target;
    const { paths } = await findPackets([meant]);
    const before = found.length;
    let isKnown = false;
    for (const path of paths) {
      const packet = await readPacket(path, setup.limits);
      if (packet.form === 'folder' && !skillFileOf(packet) && skillFilesOf(packet).length > 0) {
        requireRunnable([{ path, packet, report: await scanPacket(packet, path, setup) }]);
        // The loop comes to these next.
        paths.push(...skillFilesOf(packet).map((skill) => pathUnder(path, dirname(skill.path))));
        continue;
      }
      if (!skillFileOf(packet) && packet.fingerprint) continue;
      const realPath = realpathSync.native(path);
      isKnown ||= seen.has(realPath);
      if (seen.has(realPath)) continue;
      seen.add(realPath);
      found.push({
        path,
        realPath,
        name: folderNameOf(packet, path),
        packet,
        report: await scanPacket(packet, path, setup),
      });
    }
    if (found.length === before && !isKnown) throw new SkillwaxError('not-found', `${target} holds no SKILL.md`);
  }
  return found;
}

function folderNameOf(packet: Packet, path: string): string {
  return packet.folderName ?? /^\w[\w.-]*$/.exec(declaredName(packet) ?? '')?.[0] ?? basename(resolve(path));
}

/** A trial runs the skills, neighbours too. */
export function requireRunnable(skills: readonly Pick<FoundSkill, 'path' | 'packet' | 'report'>[]): void {
  const causes = skills.flatMap(({ path, packet, report }) => {
    if (report.verdict !== 'blocked' && report.gaps.length === 0 && packet.fingerprint) return [];
    const blocks = report.findings.filter(({ severity, allowed }) => severity === 'block' && !allowed);
    const reasons = [
      ...blocks.map(({ rule, path: file, line }) => `${rule} at ${file}:${line}`),
      ...report.gaps.map((gap) => `${gap.path}: ${gap.reason}`),
      ...packet.flaws.map((flaw) => `${flaw.path}: ${flaw.kind}`),
    ];
    return `${path} is ${blocks.length > 0 ? 'blocked' : 'incomplete'}: ${reasons[0]}`;
  });
  if (causes.length === 0) return;
  throw new SkillwaxError('refused', [
    'nothing was run, because a trial runs only skills that were wholly scanned and are not blocked',
    ...causes.slice(0, MOST_NAMED),
    ...(causes.length > MOST_NAMED ? [`and ${causes.length - MOST_NAMED} more`] : []),
    '`skillwax scan` shows each finding.',
  ]);
}
