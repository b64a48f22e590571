import { type Destination, lossAt, withAddedKept } from '../../decide/edits.ts';
import type { InstallFacts } from '../../decide/install.ts';
import { pinIn } from '../../decide/locked.ts';
import type { Fetched } from '../../decide/provenance.ts';
import { asRecorded, byItself, pinFor, vouchedOnlyIfAccepted, withDemandsOf } from '../../decide/record.ts';
import { unmetRequirements } from '../../decide/requirements.ts';
import { diffVersions } from '../../judge/diff.ts';
import type { Packet, Report } from '../../model.ts';
import { comparePaths } from '../../packet/names.ts';
import { scanPacket } from '../../scan.ts';
import type { Verification } from '../../signing/verification.ts';
import { type VerifyOptions, verifiedCopy, verifyPacket } from '../../signing/verify.ts';
import { screenedAs } from '../audit/screened.ts';
import type { LoadedSetup } from '../scan/scan-setup.ts';
import type { Installer, Review } from './installer.ts';

export interface Candidate extends Fetched, Partial<Pick<InstallFacts, 'restores' | 'knownNames' | 'copiedLinks'>> {
  packet: Packet;
}

export async function review(
  request: Candidate & Installer,
  name: string | null,
  destination: Destination | null,
): Promise<Review> {
  const { source, ref, plugin, verify, setup, restores = null, knownNames = null, copiedLinks = [] } = request;
  const { entry = null, copy = null } = destination ?? {};
  const installed = destination && verifyInstalled(destination, verify);
  const { verification, files } = verifyIncoming(request.packet, destination, installed, verify);
  const whole = destination && lossAt(destination, installed, request.packet.fingerprint);
  const { packet, kept, loss } =
    request.keepAdded && copy
      ? withAddedKept(request.packet, copy, whole, setup)
      : { packet: request.packet, kept: [], loss: whole };
  const screened = screenedAs(await scanOnce(packet, source, setup, copy), verification, entry, request);
  const { report } = screened;
  // Kept files leave the copy other than it was signed, which a policy that demands a signature does not allow.
  const held = kept.length > 0 ? verifyPacket(packet, verify) : byItself(verification);
  const earlier = destination &&
    copy &&
    installed && {
      ...installed,
      packet: copy,
      report: await scanPacket(copy, destination.location, { ...setup, withoutModel: true }),
    };
  return {
    packet,
    name,
    destination,
    verification,
    ...screened,
    unmet: unmetRequirements(setup.policy, held),
    allowlist: setup.allowlist,
    isOnWindows: process.platform === 'win32',
    fetched: { source, ref, plugin },
    restores,
    knownNames,
    copiedLinks,
    loss,
    kept: kept.map(({ path }) => path),
    files: [...files, ...kept].sort((left, right) => comparePaths(left.path, right.path)),
    diff: earlier ? diffVersions(earlier, { ...verification, packet, report }, setup.rules) : null,
  };
}

export function verifyInstalled({ entry, copy }: Destination, options: VerifyOptions): Verification | null {
  return copy && verifyPacket(copy, { ...options, expect: undefined, attestations: [], ...asRecorded(entry, copy) });
}

/** It is held to the signer of the copy that it replaces, and to the one in the project's lock. */
function verifyIncoming(
  packet: Packet,
  destination: Destination | null,
  installed: Verification | null,
  options: VerifyOptions,
): ReturnType<typeof verifiedCopy> {
  const { entry = null, locked = null } = destination ?? {};
  const { verification, files } = verifiedCopy(packet, { ...options, pin: pinFor(entry, installed) });
  const own = vouchedOnlyIfAccepted(verification, entry);
  const pin = pinIn(locked);
  return { files, verification: pin ? withDemandsOf(verifyPacket(packet, { ...options, pin }), own) : own };
}

/** A packet for several agents is scanned once, since a second read by a model costs money. */
const reports = new WeakMap<Packet, Map<string | null | undefined, Report>>();

async function scanOnce(packet: Packet, source: string, setup: LoadedSetup, previous: Packet | null): Promise<Report> {
  const known = reports.get(packet) ?? new Map<string | null | undefined, Report>();
  const report = known.get(previous?.fingerprint) ?? (await scanPacket(packet, source, setup, previous));
  reports.set(packet, known.set(previous?.fingerprint, report));
  return report;
}
