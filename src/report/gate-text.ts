import type { Decision } from '../decide/gate.ts';
import { visible } from '../formats/visible.ts';
import type { GateResult } from './gate-json.ts';
import type { Tone } from './paint.ts';
import { capabilityLines, problemsText, row, type TextOptions, verdictText } from './text.ts';
import { answerLines } from './verification-text.ts';

const TONES: Record<Decision, Tone> = { accept: 'green', review: 'yellow', reject: 'red' };

export function gateText(result: GateResult, options: TextOptions): string {
  const { paint } = options;
  const { decision, reasons, scan, verification } = result;
  const heading = [
    `${paint('bold', visible(scan.target))}: ${paint(TONES[decision], decision)}`,
    ...reasons.map((reason) => `  ${paint(TONES[reason.decision], reason.code)}: ${visible(reason.message)}`),
  ];
  const facts = [
    row('scan', verdictText(scan, paint), paint),
    ...answerLines(verification, paint),
    ...capabilityLines(scan, options),
    ...digestsOf(result).map(([label, digest]) => row(label, digest, paint)),
  ];
  return [heading.join('\n'), problemsText(scan, options), facts.join('\n')].filter(Boolean).join('\n\n');
}

/** What an author needs to have the same, to get the same decision. */
export function digestsOf({ rules, policy, allowlist }: GateResult): [label: string, digest: string][] {
  return [
    ['rules', `${rules.digest} (${visible(rules.version)})`],
    ['policy', policy.digest],
    ['allowlist', allowlist.digest],
  ];
}
