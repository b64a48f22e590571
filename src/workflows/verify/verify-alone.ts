import type { Packet } from '../../model.ts';
import { nodeCrypto } from '../../node/keys/node-crypto.ts';
import type { Verification } from '../../signing/verification.ts';
import { verifyPacket } from '../../signing/verify.ts';

/** What a packet's own signature and records say of its files, with no one trusted. */
export function verifyAlone(packet: Packet): Verification {
  return verifyPacket(packet, { now: new Date(), crypto: nodeCrypto });
}
