import { type Limits, type Packet, type Report, type ScanResult, SkillwaxError, type Tool } from '../model.ts';
import { packetFromArchive } from '../packet/from-archive.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import { scanPacket, scanResult } from '../scan.ts';
import { parseDigest } from '../signing/expect.ts';
import { passes, type Verification } from '../signing/verification.ts';
import { verifyPacket } from '../signing/verify.ts';
import { TOOL } from '../tool.ts';
import { findPackets } from './find-packets.ts';
import { nodeCrypto } from './keys/node-crypto.ts';
import { acceptedPin, readLock } from './lock/store.ts';
import { nodePlatform } from './platform.ts';
import { readPacket } from './read-packet.ts';
import { scanPath } from './scan-path.ts';
import { loadScanSetup, type ScanSources } from './scan-setup.ts';
import { loadTrust, type TrustSources } from './trust/load-trust.ts';

/** A path, as the command takes it, or the bytes of an archive. */
type Target = string | Uint8Array;
const UNNAMED = 'upload';

export type ScanOptions = ScanSources;

export interface VerifyOptions extends TrustSources {
  /** The fingerprint that the files must have. */
  expect?: string | undefined;
}

export interface VerifyResult {
  schemaVersion: 1;
  tool: Tool;
  /** `passed` is true where the command would exit 0. */
  packets: (Verification & { target: string; passed: boolean })[];
}

/** What `skillwax scan --format json` prints. No content makes it throw: only a missing path or bad options do. */
export async function scan(target: Target, options: ScanOptions = {}): Promise<ScanResult> {
  const setup = await loadScanSetup(options);
  if (typeof target !== 'string') {
    return scanResult([await scanPacket(await read(target, setup.limits), UNNAMED, setup)], setup.rules);
  }
  const { paths, filesOutside } = await findPackets([target]);
  const reports: Report[] = [];
  for (const path of paths) reports.push(await scanPath(path, setup));
  return { ...scanResult(reports, setup.rules), filesOutsidePackets: filesOutside };
}

/** What `skillwax verify --format json` prints. A failed verification is a result, and does not throw. */
export async function verify(target: Target, options: VerifyOptions = {}): Promise<VerifyResult> {
  const expect = options.expect === undefined ? undefined : parseDigest(options.expect);
  const shared = { expect, trust: loadTrust(options), now: new Date(), crypto: nodeCrypto };
  const lock = readLock();
  const packets: VerifyResult['packets'] = [];
  for (const each of typeof target === 'string' ? (await findPackets([target])).paths : [target]) {
    const isPath = typeof each === 'string';
    const verification = verifyPacket(await read(each), { ...shared, pin: isPath ? acceptedPin(lock, each) : null });
    packets.push({ target: isPath ? each : UNNAMED, ...verification, passed: passes(verification) });
  }
  return { schemaVersion: 1, tool: TOOL, packets };
}

/** 64 hex digits, or null for a packet that has none, such as one with a link. */
export async function fingerprint(target: Target): Promise<string | null> {
  return (await read(target)).fingerprint;
}

function read(target: Target, limits: Limits = DEFAULT_LIMITS): Promise<Packet> {
  if (typeof target === 'string') return readPacket(target, limits);
  if (target instanceof Uint8Array) return packetFromArchive(target, nodePlatform, limits);
  throw new SkillwaxError('usage', "a target is a path, or an archive's bytes as a Uint8Array or Buffer");
}
