import { diffVersions, type PacketDiff } from '../../judge/diff.ts';
import type { Packet, PacketFile, Report } from '../../model.ts';
import { asRecorded, byItself, vouchedOnlyIfAccepted } from '../../node/stores/lock/entries.ts';
import { unmetRequirements } from '../../policy/requirements.ts';
import { scanPacket } from '../../scan.ts';
import { type Pin, pinOf, type Verification } from '../../signing/verification.ts';
import { type VerifyOptions, verifiedCopy, verifyPacket } from '../../signing/verify.ts';
import type { LoadedSetup } from '../scan/scan-setup.ts';
import type { Destination } from './destination.ts';
import { lossAt } from './edits.ts';
import { nameObstacle, type Obstacle, packetObstacles, present, signatureObstacles } from './obstacles.ts';

export interface Candidate {
  packet: Packet;
  report: Report;
  /** The folder name that it asks for. */
  name: string | null;
}

/** All that the user should see before anything is written. */
export interface Review {
  /** Null when the packet has no name to install it under. */
  location: string | null;
  verification: Verification;
  report: Report;
  /** Against the copy that it would replace. */
  diff: PacketDiff | null;
  obstacles: Obstacle[];
  /** Exactly what would be written. */
  files: PacketFile[];
}

export async function review(
  { packet, report, name }: Candidate,
  destination: Destination | null,
  options: VerifyOptions,
  setup: LoadedSetup,
): Promise<Review> {
  const { entry = null, copy = null } = destination ?? {};
  const installed =
    copy && verifyPacket(copy, { ...options, expect: undefined, attestations: [], ...asRecorded(entry, copy) });
  const verified = verifiedCopy(packet, { ...options, pin: entry?.pin.keyId ? entry.pin : signerOf(installed) });
  const verification = vouchedOnlyIfAccepted(verified.verification, entry);
  const loss = destination && lossAt(destination, installed, packet);
  const obstacles = present([
    ...signatureObstacles(verification, options.trust?.required !== undefined),
    ...unmetRequirements(setup.policy, byItself(verification)),
    ...packetObstacles(packet, report),
    packet.gaps.length === 0 && nameObstacle(name),
    loss && { code: 'local-edits', message: loss, consent: 'discardEdits', question: `${loss} Replace it?` },
  ]);
  const diff =
    destination && copy && installed
      ? diffVersions(
          {
            report: await scanPacket(copy, destination.location, setup),
            signer: installed.signer,
            state: installed.state,
          },
          { report, signer: verification.signer, state: verification.state },
        )
      : null;
  return { location: destination?.location ?? null, verification, report, diff, obstacles, files: verified.files };
}

/** A signed copy that another installer put there holds its update to its signer just the same. */
function signerOf(installed: Verification | null): Pin | null {
  return installed?.signer?.keyId ? pinOf(installed) : null;
}
