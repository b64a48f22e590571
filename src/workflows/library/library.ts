import { type Limits, type Packet, type Report, type ScanResult, SkillwaxError } from '../../model.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { nodePlatform } from '../../node/platform.ts';
import { loadVerifyOptions, type VerifyInputs } from '../../node/stores/trust/load-trust.ts';
import { packetFromArchive } from '../../packet/from-archive.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { scanPacket, scanResult } from '../../scan.ts';
import { scanMany } from '../scan/scan-many.ts';
import { loadScanSetup, policiesField, type ScanInputs } from '../scan/scan-setup.ts';
import { withTargets } from '../scan/targets.ts';
import { type VerifyResult, verifyHead, verifyTarget, verifyTargets } from '../verify/verify-targets.ts';
import { checkOptions } from './options.ts';

/** A path, as the command takes it, or the bytes of an archive. */
type Target = string | Uint8Array;
const UNNAMED = 'upload';

export type ScanOptions = ScanInputs;
export type VerifyOptions = VerifyInputs;
export type { VerifyResult };

/** What `skillwax scan --format json` prints. No content makes it throw: only a missing path or bad options do. */
export async function scan(target: Target, options: ScanOptions = {}): Promise<ScanResult> {
  checkOptions('scan', options);
  const setup = await loadScanSetup(options);
  const resultOf = (packets: Report[]): ScanResult => ({
    ...scanResult(packets, setup.rules),
    ...policiesField(setup),
  });
  if (typeof target !== 'string') {
    return resultOf([await scanPacket(await read(target, setup.limits), UNNAMED, setup)]);
  }
  return withTargets([target], { isOffline: true }, setup.limits, async ({ packets, filesOutside }) => {
    const reports: Report[] = [];
    for await (const report of scanMany(packets, setup, 1)) reports.push(report);
    return { ...resultOf(reports), filesOutsidePackets: filesOutside };
  });
}

/** What `skillwax verify --format json` prints. A failed verification is a result, and does not throw. */
export async function verify(target: Target, options: VerifyOptions = {}): Promise<VerifyResult> {
  checkOptions('verify', options);
  const loaded = loadVerifyOptions(options);
  if (typeof target === 'string') return verifyTargets([target], loaded);
  const packets = [verifyTarget(await read(target), UNNAMED, loaded)];
  return { ...verifyHead(loaded), packets, filesOutsidePackets: 0 };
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
