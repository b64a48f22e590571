import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type TestClaim, testClaimOf } from '../../check/test-claim.ts';
import { asRecorded, type LockEntry } from '../../decide/record.ts';
import { type Packet, SkillwaxError, type Tool } from '../../model.ts';
import { type FoundPackets, findPackets } from '../../node/fs/find-packets.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { entryFor, readLock } from '../../node/stores/lock/store.ts';
import { SIGNATURE_FILE } from '../../packet/names.ts';
import { type VerifiedTarget, verifiedTarget } from '../../signing/verification.ts';
import { type VerifyOptions, verifyPacket } from '../../signing/verify.ts';
import { TOOL } from '../../tool.ts';

export interface VerifyHead {
  schemaVersion: 1;
  tool: Tool;
  trustChangedAt: string | null;
}

export interface VerifiedPacket extends VerifiedTarget {
  /** Absent when the packet claims no test results. */
  testedOn?: TestClaim;
}

export interface VerifyResult extends VerifyHead {
  packets: VerifiedPacket[];
  filesOutsidePackets: number;
}

export function verifyHead({ trust }: VerifyOptions): VerifyHead {
  return { schemaVersion: 1, tool: TOOL, trustChangedAt: trust?.changedAt ?? null };
}

/** Verifies every packet at these paths, handing each result to `show` as it comes. */
export async function verifyTargets(
  targets: readonly string[],
  options: VerifyOptions,
  show?: (packet: VerifiedPacket) => void,
): Promise<VerifyResult> {
  const { paths, filesOutside } = await packetsAt(targets);
  if (options.expect && paths.length > 1) {
    throw new SkillwaxError('usage', `--expect is one packet's fingerprint, and ${paths.length} packets were found`);
  }
  const lock = readLock();
  const packets: VerifiedPacket[] = [];
  for (const path of paths) {
    const verified = verifyTarget(await readPacket(path), path, options, entryFor(lock, path));
    show?.(verified);
    packets.push(verified);
  }
  return { ...verifyHead(options), packets, filesOutsidePackets: filesOutside };
}

export function verifyTarget(
  packet: Packet,
  target: string,
  options: VerifyOptions,
  entry: LockEntry | null = null,
): VerifiedPacket {
  const verification = verifyPacket(packet, { ...options, ...asRecorded(entry, packet) });
  const testedOn = testClaimOf(packet);
  return { ...verifiedTarget(target, verification), ...(testedOn && { testedOn }) };
}

/** A signed folder is one packet. Searched, a plugin stripped of its manifest would pass on its members' signatures. */
async function packetsAt(targets: readonly string[]): Promise<FoundPackets> {
  const found: FoundPackets[] = [];
  for (const target of targets) {
    const isSigned = target !== '' && existsSync(join(target, SIGNATURE_FILE));
    found.push(isSigned ? { paths: [target], filesOutside: 0 } : await findPackets([target]));
  }
  return {
    paths: [...new Set(found.flatMap(({ paths }) => paths))],
    filesOutside: found.reduce((sum, { filesOutside }) => sum + filesOutside, 0),
  };
}
