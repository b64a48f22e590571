import { MAX_LABEL } from '../signing/fields.ts';

export type Standing = 'good' | 'caution' | 'bad' | 'neutral';

/** One answer, before its invisible characters are spelled out. */
export type Said = [standing: Standing, text: string, ...details: string[]];

const MAX_QUOTED = 80;

/** Someone else's words can neither close their quotes nor pad their way onto a line of their own. */
export function quoted(claim: string, most = MAX_QUOTED): string {
  const short = claim.length > most ? `${claim.slice(0, most)}…` : claim;
  return `"${short.replace(/["\u201c-\u201f\uff02]/g, "'").replace(/[\p{Zs}\t\u2800]+/gu, ' ')}"`;
}

/** Why a key was revoked or a release withdrawn. */
export function reasonLine(reason: string): string {
  return `Reason given: ${quoted(reason, MAX_LABEL)}`;
}
