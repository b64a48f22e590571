import { resolve } from 'node:path';
import { utf8 } from '../../formats/text.ts';
import type { Adjustment } from '../../judge/draft.ts';
import { lineageAdjustment } from '../../lineage/adjustment.ts';
import type { Provenance } from '../../lineage/known-packet.ts';
import type { Packet } from '../../model.ts';
import { nodeCrypto } from '../../node/keys/node-crypto.ts';
import { nodePlatform } from '../../node/platform.ts';
import { openIndex } from '../../node/stores/known-index.ts';
import { loadTrust, type TrustSources } from '../../node/stores/trust/load-trust.ts';
import { SIGNATURE_FILE } from '../../packet/names.ts';
import { holdsKey, type Trust } from '../../signing/trust.ts';
import { refusalsOf } from '../../signing/verification.ts';
import { verifyPacket } from '../../signing/verify.ts';
import { withoutCommit } from '../scan/targets.ts';

/** Plain data, so that a thread can open the same files. Trust says which keys are one publisher's. */
export interface KnownSources extends Pick<TrustSources, 'trust' | 'rootCert'> {
  known: readonly string[];
}

/** The step of a scan that compares each packet with the known ones. */
export function knownAdjustment({ known, ...sources }: KnownSources): Adjustment {
  const trust = loadTrust(sources);
  return lineageAdjustment({
    indexes: known.map((path) => openIndex(path).index),
    hash: nodePlatform.sha256,
    provenanceOf: (packet, target) => provenanceOf(packet, target, trust),
    isSameSigner: (one, other) =>
      one === other || trust.identities.some((identity) => holdsKey(identity, one) && holdsKey(identity, other)),
  });
}

export function provenanceOf(packet: Packet, target: string, trust: Trust): Provenance {
  return { signer: signerOf(packet, trust), origin: nodePlatform.sha256(utf8(placeOf(target))).slice(0, 16) };
}

/** A copy often keeps the original's signature file, which then no longer holds. */
function signerOf(packet: Packet, trust: Trust): string | null {
  if (!packet.files.some(({ path }) => path === SIGNATURE_FILE)) return null;
  const verification = verifyPacket(packet, { now: new Date(), trust, crypto: nodeCrypto });
  return refusalsOf(verification).length === 0 ? (verification.signer?.keyId ?? null) : null;
}

function placeOf(target: string): string {
  return /^[a-z+]+:\/\/|^[\w.-]+@[\w.-]+:/i.test(target) ? withoutCommit(target) : resolve(target);
}
