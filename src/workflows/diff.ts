import { diffVersions, type Version } from '../judge/diff.ts';
import type { Packet } from '../model.ts';
import { loadVerifyOptions, type VerifyInputs } from '../node/stores/trust/load-trust.ts';
import { fingerprintOf } from '../packet/manifest.ts';
import type { NamedDiff } from '../report/diff-table.ts';
import type { Untouched } from '../report/gate-json.ts';
import { scanPacket } from '../scan.ts';
import { verifyPacket } from '../signing/verify.ts';
import { inOrder } from './scan/in-order.ts';
import { withListingText } from './scan/listing-text.ts';
import {
  isUnchanged,
  type Pair,
  type ReadVersion,
  type RevisionOptions,
  readVersion,
  withRevisions,
} from './scan/revisions.ts';
import type { LoadedSetup } from './scan/scan-setup.ts';

export interface Compared extends Untouched {
  diffs: NamedDiff[];
  /** Each side was one packet. */
  isSingle: boolean;
}

/** What differs in each packet of a target from its older version. */
export function diffTargets(
  target: string,
  options: RevisionOptions & VerifyInputs,
  setup: LoadedSetup,
): Promise<Compared> {
  const verifying = loadVerifyOptions(options);
  const examine = async ({ target, packet, part, placed }: ReadVersion, previous?: Packet): Promise<Version> => {
    const { signer, state } = verifyPacket(packet, verifying);
    const report = await withListingText(placed(await scanPacket(packet, target, setup, previous)), part, setup);
    return { packet, signer, state, report };
  };
  return withRevisions([target], options, setup.limits, async ({ pairs, removed, filesOutside, isSingle }) => {
    const compare = async (pair: Pair): Promise<NamedDiff | string> => {
      const { name } = pair.now;
      const [old, now] = [pair.old && (await readVersion(pair.old, setup)), await readVersion(pair.now, setup)];
      if (!isSingle && old && isUnchanged(old, now)) return name;
      const [before, after] = [old && (await examine(old)), await examine(now, old?.packet)];
      return { name, isNew: !old, ...diffVersions(before ?? nothingLike(after, now.packet), after, setup.rules) };
    };
    const compared: Compared = { diffs: [], unchanged: [], removed, filesOutsidePackets: filesOutside, isSingle };
    for await (const outcome of inOrder(pairs, setup, compare)) {
      if (typeof outcome === 'string') compared.unchanged.push(outcome);
      else compared.diffs.push(outcome);
    }
    return compared;
  });
}

/** What a new packet is compared with, so that all of it shows as added. */
function nothingLike({ report }: Version, packet: Packet): Version {
  const empty = { findings: [], gaps: [], capabilities: [], files: [], fingerprint: fingerprintOf([]) };
  return {
    report: { ...report, ...empty, target: 'nothing', verdict: 'nothing-known-found' },
    signer: null,
    packet: { ...packet, files: [] },
  };
}
