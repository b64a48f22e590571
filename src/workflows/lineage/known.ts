import { resolve } from 'node:path';
import type { Adjustment } from '../../judge/draft.ts';
import { lineageAdjustment, type Publisher } from '../../lineage/adjustment.ts';
import { shortDigest } from '../../lineage/sentences.ts';
import type { Packet } from '../../model.ts';
import { nodePlatform } from '../../node/platform.ts';
import { openIndex } from '../../node/stores/known-index.ts';
import type { TrustInputs } from '../../node/stores/trust/load-trust.ts';
import { SIGNATURE_FILE } from '../../packet/names.ts';
import { withoutCommit } from '../scan/targets.ts';

type KeyInputs = Pick<TrustInputs, 'trust' | 'rootCert'>;

/** Plain data, so that a thread can open the same files. Trust says which keys are one publisher's. */
export interface KnownInputs extends KeyInputs {
  known: readonly string[];
}

const ADDRESS = /^[a-z+]+:\/\/|^[\w.-]+@[\w.-]+:/i;

/** The step of a scan that compares each packet with the known ones. */
export function knownAdjustment(inputs: KnownInputs): Adjustment {
  return lineageAdjustment({
    indexes: inputs.known.map((path) => openIndex(path).index),
    hash: nodePlatform.sha256,
    publisherOf: (packet, target) => publisherOf(packet, target, inputs),
  });
}

export async function publisherOf(packet: Packet, target: string, inputs: KeyInputs): Promise<Publisher> {
  const origin = shortDigest(ADDRESS.test(target) ? withoutCommit(target) : resolve(target), nodePlatform.sha256);
  const isSigned = packet.files.some(({ path }) => path === SIGNATURE_FILE);
  const keys = isSigned ? (await import('./signer-keys.ts')).signerKeys(packet, inputs) : [];
  return { signer: keys[0] ?? null, keys, origin };
}
