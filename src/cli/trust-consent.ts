import { counted } from '../formats/words.ts';
import { nodeCrypto } from '../node/keys/node-crypto.ts';
import { offerLines, withdrawalLines } from '../report/trust-changes.ts';
import { needsConsent } from '../signing/trust-offer.ts';
import type { Consent } from '../workflows/trust/import-trust.ts';
import { confirm, print, tell } from './terminal.ts';

export interface ConsentFlags {
  yes?: boolean;
  acceptWithdrawals?: boolean;
  format?: 'text' | 'json';
}

/** Shows what a file asks for, and takes the answer from a flag or the terminal. With JSON, only a flag answers. */
export function consentFrom({ yes = false, acceptWithdrawals = false, format }: ConsentFlags): Consent {
  const isText = format !== 'json';
  const show = (lines: string[]): void => (isText ? print(lines.join('\n')) : tell(...lines));
  const ask = async (question: string): Promise<boolean> => isText && confirm(question);
  return {
    async toTrust(offer) {
      for (const remark of offer.remarks) tell(remark);
      if (!needsConsent(offer)) return true;
      show(offerLines(offer, nodeCrypto));
      return yes || ask('Did these come from their owner, by another route than the download? Trust them?');
    },
    async toWithdrawAnyCopy(offer, { address }) {
      // An address already withdraws its own identities' releases, which is all that most need.
      if (address !== null || acceptWithdrawals) return acceptWithdrawals;
      show(withdrawalLines(offer));
      return ask(`Refuse ${counted(offer.withdraw.length, 'release')} for good?`);
    },
  };
}
