import type { Packet } from '../../model.ts';
import { nodeCrypto } from '../../node/keys/node-crypto.ts';
import { loadTrust, type TrustInputs } from '../../node/stores/trust/load-trust.ts';
import { holdsKey, type Trust } from '../../signing/trust.ts';
import { refusalsOf } from '../../signing/verification.ts';
import { verifyPacket } from '../../signing/verify.ts';

/** One reading of the operator's trust serves a whole run. */
const loaded = new WeakMap<TrustInputs, Trust>();

/** The key that signed a packet, then the others of its identity. None for a copy that kept its original's signature file. */
export function signerKeys(packet: Packet, inputs: Pick<TrustInputs, 'trust' | 'rootCert'>): string[] {
  const trust = loaded.get(inputs) ?? loadTrust({ trust: inputs.trust, rootCert: inputs.rootCert });
  loaded.set(inputs, trust);
  const verification = verifyPacket(packet, { now: new Date(), trust, crypto: nodeCrypto });
  const signer = verification.signer?.keyId;
  if (!signer || refusalsOf(verification).length > 0) return [];
  const identities = trust.identities.filter((identity) => holdsKey(identity, signer));
  return [signer, ...identities.flatMap(({ keys }) => keys.map(({ id }) => id))];
}
