import { nodeCrypto } from '../../src/node/keys/node-crypto.ts';
import { plain } from '../../src/report/paint.ts';
import { answerLines } from '../../src/report/verification-text.ts';
import { NO_TRUST } from '../../src/signing/trust.ts';
import { verifyPacket } from '../../src/signing/verify.ts';
import { packetOf, skillMd } from '../support/packets.ts';

export const NOW = new Date('2025-06-01T00:00:00Z');
export const FILES = { 'SKILL.md': skillMd(), 'notes.md': 'one\ntwo\n', 'scripts/run.sh': 'echo hello\n' };

export const verify = (files, options = {}) =>
  verifyPacket(packetOf(files), { now: NOW, crypto: nodeCrypto, ...options });
export const wording = (verification) => answerLines(verification, plain).join('\n');
export const requiring = (required) => ({ ...NO_TRUST, required: { keys: [], keyIds: [], roots: [], ...required } });
export const revoking = (trust, revoked) => ({ ...trust, revoked: { keys: [], fingerprints: [], ...revoked } });

export function without(files, ...paths) {
  return Object.fromEntries(Object.entries(files).filter(([path]) => !paths.includes(path)));
}
