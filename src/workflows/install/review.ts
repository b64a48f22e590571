import { type Destination, lossAt } from '../../decide/edits.ts';
import type { InstallFacts } from '../../decide/install.ts';
import { asRecorded, byItself, vouchedOnlyIfAccepted } from '../../decide/record.ts';
import { unmetRequirements } from '../../decide/requirements.ts';
import { diffVersions, type PacketDiff } from '../../judge/diff.ts';
import type { Packet, PacketFile, Report } from '../../model.ts';
import { scanPacket } from '../../scan.ts';
import { type Pin, pinOf, type Verification } from '../../signing/verification.ts';
import { type VerifyOptions, verifiedCopy, verifyPacket } from '../../signing/verify.ts';
import type { LoadedSetup } from '../scan/scan-setup.ts';

export interface Candidate {
  packet: Packet;
  report: Report;
  /** The folder name that it asks for. */
  name: string | null;
}

/** All that the user should see before anything is written. */
export interface Review extends InstallFacts {
  /** Null when the packet has no name to install it under. */
  location: string | null;
  /** Against the copy that it would replace. */
  diff: PacketDiff | null;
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
  return {
    packet,
    name,
    report,
    verification,
    unmet: unmetRequirements(setup.policy, byItself(verification)),
    allowlist: setup.allowlist,
    isSignerNamed: options.trust?.required !== undefined,
    isOnWindows: process.platform === 'win32',
    loss: destination && lossAt(destination, installed, packet.fingerprint),
    location: destination?.location ?? null,
    diff,
    files: verified.files,
  };
}

/** A signed copy that another installer put there holds its update to its signer just the same. */
function signerOf(installed: Verification | null): Pin | null {
  return installed?.signer?.keyId ? pinOf(installed) : null;
}
