import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import { passes, refusalsOf, STATES, type State, type Verification } from '../signing/verification.ts';
import type { Paint, Tone } from './paint.ts';
import { answersOf } from './verification-answers.ts';
import type { Standing } from './verification-said.ts';

const LABEL_WIDTH = 13;
const TONES: Record<Standing, Tone | null> = { good: 'green', caution: 'yellow', bad: 'red', neutral: null };

/** The four answers and any notices, one string a line. */
export function answerLines(verification: Verification, paint: Paint): string[] {
  const row = (label: string, text: string): string => `  ${paint('dim', label.padEnd(LABEL_WIDTH))}${text}`;
  const answers = answersOf(verification).flatMap(({ label, standing, text, details }) => {
    const tone = TONES[standing];
    const indent = ' '.repeat(LABEL_WIDTH + 2);
    return [row(label, tone ? paint(tone, text) : text)].concat(details.map((detail) => indent + detail));
  });
  return answers.concat(verification.notices.map((notice) => row('note', visible(notice))));
}

/** A heading with the target and its state, then the answers. */
export function verificationText(target: string, verification: Verification, paint: Paint): string {
  const tone = passes(verification) ? 'green' : refusalsOf(verification).length > 0 ? 'red' : 'yellow';
  const heading = `${paint('bold', visible(target))}: ${paint(tone, statesInWords(verification))}`;
  return [heading].concat(answerLines(verification, paint)).join('\n');
}

/** Alone, "unknown-signer" over the very files that a buyer expected would read as a failure. */
function statesInWords(verification: Verification): string {
  const { state, states } = verification;
  const restsOnExpected = passes(verification) && state !== 'verified' && state !== 'pinned';
  return restsOnExpected ? `the files that you expected (${states.join(', ')})` : states.join(', ');
}

export function verificationSummary(states: readonly State[], filesOutside: number): string {
  const tally = STATES.toReversed().flatMap((state) => {
    const count = states.filter((found) => found === state).length;
    return count > 0 ? [`${count} ${state}`] : [];
  });
  const outside = filesOutside > 0 ? ` Not checked: ${counted(filesOutside, 'file')} outside any packet.` : '';
  return `${counted(states.length, 'packet')}: ${tally.join(', ')}.${outside}`;
}

/** For a packet that fails only because nothing vouches for it. */
export function vouchingAdvice(verifications: readonly Verification[]): string[] {
  const unvouched = verifications.filter((one) => !passes(one) && !one.signerRequired && refusalsOf(one).length === 0);
  if (unvouched.length === 0) return [];
  const byKey = unvouched.some(({ signer }) => signer?.keyId) ? ', or their key id with --key-id' : '';
  return [`To confirm a copy, give the fingerprint from its publisher's own listing with --expect${byKey}.`];
}

export function trustAgeText(changedAt: string | null): string {
  const age = changedAt ? `Your trust store last changed on ${changedAt.slice(0, 10)}.` : 'You have imported nothing.';
  return `You hear of a revoked key only through \`skillwax trust add\` or \`trust update\`. ${age}`;
}
