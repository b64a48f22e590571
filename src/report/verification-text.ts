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
  const heading = `${paint('bold', visible(target))}: ${paint(tone, verification.states.join(', '))}`;
  return [heading].concat(answerLines(verification, paint)).join('\n');
}

export function verificationSummary(states: readonly State[], filesOutside: number): string {
  const tally = STATES.toReversed().flatMap((state) => {
    const count = states.filter((found) => found === state).length;
    return count > 0 ? [`${count} ${state}`] : [];
  });
  const outside = filesOutside > 0 ? ` Not checked: ${counted(filesOutside, 'file')} outside any packet.` : '';
  return `${counted(states.length, 'packet')}: ${tally.join(', ')}.${outside}`;
}

export function trustAgeText(changedAt: string | null): string {
  if (!changedAt) return 'A revocation reaches you only when you import it, and you have imported nothing.';
  return `A revocation reaches you only when you import it. Your trust store last changed on ${changedAt.slice(0, 10)}.`;
}
