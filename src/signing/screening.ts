import { concatBytes } from '@noble/hashes/utils.js';
import { counted, sizeInWords } from '../formats/words.ts';
import { parseAttestation } from './attestation.ts';
import { type Bundle, isSignedBy, parseBundle, serialiseBundle } from './bundle.ts';
import { isInFuture } from './fields.ts';
import type { PublicKey } from './keys.ts';
import type { Context } from './signature.ts';
import { attempt, Unusable } from './strict-json.ts';
import { holdsKey, identitiesIn, knownKeys } from './trust.ts';
import type { Screening, ScreeningState } from './verification.ts';

const MAX_BYTES = 1024 * 1024;
const MAX_RECORDS = 100;
const BEST_FIRST: readonly ScreeningState[] = ['screened', 'self-screened', 'untrusted', 'other-files'];

/** The packet that a record must be about. */
export interface Screened {
  fingerprint: string | null;
  /** The key that signed it. */
  publisherKey: PublicKey | null;
  /** The user's name for that publisher. */
  publisherName: string | null;
}

export interface CheckedRecords {
  screenings: Screening[];
  /** The records whose signatures were checked, and that are about these files. */
  verified: Bundle[];
  notices: string[];
}

/** Checks each line of one attestations file. A bad line costs only itself. */
export function checkRecords(file: Uint8Array, packet: Screened, context: Context): CheckedRecords {
  const checked: CheckedRecords = { screenings: [], verified: [], notices: [] };
  const lines = recordLines(file);
  if (!lines) {
    const limits = `${sizeInWords(MAX_BYTES)} or ${counted(MAX_RECORDS, 'record')}`;
    return { ...checked, notices: [`The screening records were ignored: the file has more than ${limits}.`] };
  }
  for (const [index, line] of lines.entries()) {
    const fault = attempt(() => {
      const bundle = parseBundle(line);
      const screening = screeningOf(bundle, packet, context);
      checked.screenings.push(screening);
      if ('keyId' in screening) checked.verified.push(bundle);
    });
    if (fault instanceof Unusable) checked.notices.push(`Screening record ${index + 1} was ignored: ${fault.message}.`);
  }
  return checked;
}

/** The record that says most, and among equals the newest. */
export function bestScreening(screenings: readonly Screening[]): Screening {
  const time = (screening: Screening): number => ('screenedAt' in screening ? Date.parse(screening.screenedAt) : 0);
  const rank = ({ state }: Screening): number => BEST_FIRST.indexOf(state);
  return screenings.toSorted((a, b) => rank(a) - rank(b) || time(b) - time(a))[0] ?? { state: 'none' };
}

/**
 * The attestations file for a countersigned copy: the earlier well-formed records about the same files, then the
 * new one. An earlier record by the same key is replaced.
 */
export function appendAttestation(existing: Uint8Array | undefined, line: Uint8Array): Uint8Array {
  const added = parseBundle(line);
  const { fingerprint } = parseAttestation(added.payload);
  const kept = (recordLines(existing ?? new Uint8Array()) ?? []).flatMap((earlier) => {
    const bundle = attempt(() => parseBundle(earlier));
    if (bundle instanceof Unusable || bundle.hint === added.hint) return [];
    const isCurrent = attempt(() => parseAttestation(bundle.payload).fingerprint === fingerprint);
    return isCurrent === true ? [serialiseBundle(bundle)] : [];
  });
  const file = concatBytes(...kept.slice(1 - MAX_RECORDS), line);
  return file.length > MAX_BYTES ? line : file;
}

/** Null over the limits. */
function recordLines(file: Uint8Array): Uint8Array[] | null {
  if (file.length > MAX_BYTES) return null;
  const lines: Uint8Array[] = [];
  for (let start = 0; start < file.length; ) {
    const newline = file.indexOf(10, start);
    const end = newline < 0 ? file.length : newline;
    const line = file.subarray(start, end);
    if (line.some((byte) => byte > 32) && lines.push(line) > MAX_RECORDS) return null;
    start = end + 1;
  }
  return lines;
}

function screeningOf(bundle: Bundle, packet: Screened, context: Context): Screening {
  const { fingerprint, publisherKey, publisherName } = packet;
  const { trust, now, crypto } = context;
  const attested = parseAttestation(bundle.payload);
  if (attested.fingerprint !== fingerprint) return { state: 'other-files' };
  const untrusted: Screening = { state: 'untrusted', claimedKeyId: bundle.hint };
  const key = [publisherKey, ...knownKeys(trust)].find((known) => known?.id === bundle.hint);
  if (!key || trust.revoked.keys.includes(key.id)) return untrusted;
  if (!isSignedBy(bundle, key, crypto)) throw new Unusable('invalid', 'its signature does not hold');
  if (isInFuture(attested.record.screenedAt, now)) throw new Unusable('invalid', 'it is dated in the future');

  const screener = identitiesIn(trust, 'screener').find((identity) => holdsKey(identity, key.id));
  const details = { keyId: key.id, name: screener?.name ?? null, ...attested.record };
  const isOwn =
    key.id === publisherKey?.id ||
    screener?.name === publisherName ||
    trust.identities.some((identity) => holdsKey(identity, key.id) && holdsKey(identity, publisherKey?.id ?? null));
  if (isOwn) return { state: 'self-screened', ...details };
  return screener || trust.screenerKeys?.some(({ id }) => id === key.id)
    ? { state: 'screened', ...details }
    : untrusted;
}
