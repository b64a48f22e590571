import { nameOf } from '../../lineage/adjustment.ts';
import { knownPacketOf } from '../../lineage/known-packet.ts';
import { addToIndex } from '../../node/stores/known-index.ts';
import type { TrustInputs } from '../../node/stores/trust/load-trust.ts';
import { fingerprintObstacles } from '../../packet/manifest.ts';
import { scanPacket } from '../../scan.ts';
import { readVersion } from '../scan/revisions.ts';
import { loadScanSetup, type ScanInputs } from '../scan/scan-setup.ts';
import { type TargetOptions, withTargets } from '../scan/targets.ts';
import { publisherOf } from './known.ts';

export interface IndexOptions
  extends TargetOptions,
    Pick<ScanInputs, 'policy' | 'rules'>,
    Pick<TrustInputs, 'trust' | 'rootCert'> {
  out: string;
}

export interface Indexed {
  added: number;
  alreadyThere: number;
  /** A packet with no fingerprint cannot be named as an original. */
  leftOut: { target: string; reason: string }[];
  /** In the index now. */
  total: number;
}

/** Records every packet of the targets in an index, with what each can do and who signed it. */
export async function indexTargets(
  typed: readonly string[],
  options: IndexOptions,
  onProgress: (done: number, total: number) => void = () => {},
): Promise<Indexed> {
  const setup = { ...(await loadScanSetup(options)), adjustments: [] };
  return withTargets(typed, options, setup.limits, async ({ packets }) => {
    const indexed: Omit<Indexed, 'total'> = { added: 0, alreadyThere: 0, leftOut: [] };
    const skills = packets.filter(({ part }) => !part.only);
    const total = await addToIndex(options.out, async (add) => {
      for (const [index, found] of skills.entries()) {
        const { target, packet } = await readVersion(found, setup);
        const { fingerprint } = packet;
        if (fingerprint === null) indexed.leftOut.push({ target, reason: fingerprintObstacles(packet)[0] ?? '' });
        else {
          const { capabilities } = await scanPacket(packet, target, setup);
          const { signer, origin } = await publisherOf(packet, target, options);
          const provenance = { fingerprint, signer, origin };
          const known = knownPacketOf(
            packet,
            { name: nameOf(packet), capabilities },
            provenance,
            setup.platform.sha256,
          );
          indexed[add(known) ? 'added' : 'alreadyThere']++;
        }
        onProgress(index + 1, skills.length);
      }
    });
    return { ...indexed, total };
  });
}
