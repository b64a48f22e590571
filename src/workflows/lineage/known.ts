import { resolve } from 'node:path';
import type { Adjustment } from '../../judge/draft.ts';
import { lineageAdjustment, type Publisher } from '../../lineage/adjustment.ts';
import { shortDigest } from '../../lineage/sentences.ts';
import type { Packet } from '../../model.ts';
import { nodePlatform } from '../../node/platform.ts';
import { openIndex } from '../../node/stores/known-index.ts';
import type { TrustSources } from '../../node/stores/trust/load-trust.ts';
import { SIGNATURE_FILE } from '../../packet/names.ts';
import { withoutCommit } from '../scan/targets.ts';

type KeySources = Pick<TrustSources, 'trust' | 'rootCert'>;

/** Plain data, so that a thread can open the same files. Trust says which keys are one publisher's. */
export interface KnownSources extends KeySources {
  known: readonly string[];
}

const ADDRESS = /^[a-z+]+:\/\/|^[\w.-]+@[\w.-]+:/i;

/** The step of a scan that compares each packet with the known ones. */
export function knownAdjustment(sources: KnownSources): Adjustment {
  return lineageAdjustment({
    indexes: sources.known.map((path) => openIndex(path).index),
    hash: nodePlatform.sha256,
    publisherOf: (packet, target) => publisherOf(packet, target, sources),
  });
}

export async function publisherOf(packet: Packet, target: string, sources: KeySources): Promise<Publisher> {
  const origin = shortDigest(ADDRESS.test(target) ? withoutCommit(target) : resolve(target), nodePlatform.sha256);
  const isSigned = packet.files.some(({ path }) => path === SIGNATURE_FILE);
  const keys = isSigned ? (await import('./signer-keys.ts')).signerKeys(packet, sources) : [];
  return { signer: keys[0] ?? null, keys, origin };
}
