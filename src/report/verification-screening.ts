import { counted } from '../formats/words.ts';
import { MAX_LABEL } from '../signing/fields.ts';
import type { Screening, ScreeningRecord } from '../signing/verification.ts';
import { quoted, type Said } from './verification-said.ts';

const MOST_SHOWN = 10;

export function screeningAnswer(screening: Screening): Said {
  if (screening.state === 'untrusted') {
    const named = screening.claimedKeyId ? [`It names key ${screening.claimedKeyId}; that is unchecked.`] : [];
    return ['caution', 'Screening claimed by a key you have not trusted.', ...named];
  }
  if (screening.state === 'other-files') return ['caution', 'The screening record is for different files.'];
  if (!('keyId' in screening)) return ['neutral', 'No screening record.'];
  const { state, name, keyId, screenedAt, rules, nothingKnownFound, warnings, accepted } = screening;
  const found = nothingKnownFound
    ? 'nothing known found'
    : warnings
      ? counted(warnings, 'warning')
      : 'warnings remained';
  const allowed = accepted ? `, with ${counted(accepted, 'finding')} accepted by the screener` : '';
  const when = `on ${screenedAt.slice(0, 10)} with rules ${rulesInWords(rules)}`;
  // Anyone can screen their own packet, so its result is not repeated.
  if (state === 'self-screened') return ['caution', `Self-screened ${when}. That is the publisher's own word.`];
  return [
    nothingKnownFound ? 'good' : 'caution',
    `Screened by ${name ?? `key ${keyId}`} ${when}: ${found}${allowed}.`,
    ...secondReadLines(screening),
    ...acceptedLines(screening),
  ];
}

/** A self-screener writes this field too, so anything that could read as a sentence gives way to the digest. */
function rulesInWords({ version, digest }: ScreeningRecord['rules']): string {
  return version && /^[\w.+-]{1,64}$/.test(version) ? version : digest;
}

function secondReadLines({ secondRead }: ScreeningRecord): string[] {
  if (!secondRead) return [];
  const { reader, models, promptVersion, filesLeftOut } = secondRead;
  const who = models.length > 0 ? models.map((model) => quoted(model)).join(', ') : 'an unnamed model';
  const unread = filesLeftOut > 0 ? ` It was not given ${counted(filesLeftOut, 'file')}.` : '';
  return [`Second read by ${who} (reader ${quoted(reader)}, prompt version ${promptVersion}).${unread}`];
}

function acceptedLines({ acceptedFindings }: ScreeningRecord): string[] {
  const lines = acceptedFindings
    .slice(0, MOST_SHOWN)
    .map(
      ({ rule, path, severity, reason }) => `Accepted: ${severity} ${rule} in ${path}: ${quoted(reason, MAX_LABEL)}`,
    );
  const more = acceptedFindings.length - lines.length;
  return more > 0 ? [...lines, `And ${more} more, which --format json lists.`] : lines;
}
