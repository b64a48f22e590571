import { readRecords } from '../../node/stores/trust/load-trust.ts';
import type { GateResult, Untouched } from '../../report/gate-json.ts';
import type { Signer } from '../../signing/keys.ts';
import { inOrder } from '../scan/in-order.ts';
import { isUnchanged, type Pair, type RevisionOptions, readVersion, withRevisions } from '../scan/revisions.ts';
import type { LoadedSetup } from '../scan/scan-setup.ts';
import type { Found } from '../scan/targets.ts';
import { countersigned, type Gate } from './gate-upload.ts';

export interface GateTargetOptions extends RevisionOptions {
  /** Files of screening records kept outside the packets. */
  attestation?: readonly string[] | undefined;
  /** Countersigns what is accepted, into `out` or else into each packet's own folder. */
  signer?: Signer | undefined;
  out?: string | undefined;
}

export interface Gated {
  result: GateResult;
  /** The countersigned copy or the record, and then any record beside it. */
  written: string[];
}

export interface GateListener {
  begin(total: number, isSingle: boolean): Promise<void>;
  /** Null for a packet that has not changed. A copy is written first, so that a failed write never follows an "accept". */
  decided(gated: Gated | null): Promise<void>;
}

/** Decides on each packet of the targets, in order. Between two revisions, only on those that differ. */
export function gateTargets(
  typed: readonly string[],
  options: GateTargetOptions,
  gate: Gate<LoadedSetup>,
  listener: GateListener,
): Promise<Untouched> {
  const { setup } = gate;
  const attestations = options.attestation?.map(readRecords);
  return withRevisions(typed, { ...options, isUpload: true }, setup.limits, async (revisions) => {
    const { pairs, isSingle, filesOutside } = revisions;
    const isRevision = options.since !== undefined || (typed.length === 1 && !isSingle);
    const signed = pairs.map(({ now }) => now).filter(isForBuyers);
    const write = options.signer && (await import('./countersigning.ts')).writerFor(signed, options.out, gate.trust);
    const unchanged: string[] = [];

    const decide = async (pair: Pair): Promise<Gated | Found> => {
      const upload = { ...(await readVersion(pair.now, setup)), attestations };
      const previous = pair.old && (await readVersion(pair.old, setup));
      if (isRevision && previous && isUnchanged(previous, upload)) return pair.now;
      const signer = isForBuyers(pair.now) ? options.signer : undefined;
      const result = countersigned(await gate.decide(upload, previous, new Date()), signer, new Date());
      const { attestation } = result;
      return {
        result,
        written: write && attestation ? write(pair.now, upload.packet, { ...result, attestation }) : [],
      };
    };

    await listener.begin(pairs.length, isSingle);
    for await (const outcome of inOrder(pairs, setup, decide)) {
      if (!('result' in outcome)) unchanged.push(outcome.name);
      await listener.decided('result' in outcome ? outcome : null);
    }
    return { unchanged, removed: isRevision ? revisions.removed : [], filesOutsidePackets: filesOutside };
  });
}

/** A repository's loose files are never installed, and a plugin that was not read is never accepted. */
function isForBuyers({ part, place }: Found): boolean {
  return !part.only && (part.unread === undefined || place === null);
}
