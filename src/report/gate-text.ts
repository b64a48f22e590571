import type { Decision } from '../decide/gate.ts';
import { visible } from '../formats/visible.ts';
import { diffLines } from './diff-text.ts';
import type { GateResult } from './gate-json.ts';
import { lineageInWords } from './lineage-text.ts';
import type { Paint, Tone } from './paint.ts';
import { policiesInWords } from './setup-notices.ts';
import { capabilityLines, problemsText, row, secondReadLines, type TextOptions, verdictText } from './text.ts';
import { answerLines } from './verification-text.ts';

export const DECISION_TONES: Record<Decision, Tone> = { accept: 'green', review: 'yellow', reject: 'red' };

/** A run on several packets gives its digests once. */
export function gateText(result: GateResult, options: TextOptions, withDigests = true): string {
  const { paint } = options;
  const { decision, reasons, scan, verification, diff } = result;
  const heading = [
    `${paint('bold', visible(scan.target))}: ${paint(DECISION_TONES[decision], decision)}`,
    ...reasons.map((reason) => `  ${paint(DECISION_TONES[reason.decision], reason.code)}: ${visible(reason.message)}`),
  ];
  const facts = [
    row('scan', verdictText(scan, paint), paint),
    ...answerLines(verification, paint),
    ...(scan.lineage ? [row('made from', visible(lineageInWords(scan.lineage)), paint)] : []),
    ...capabilityLines(scan, options),
    ...secondReadLines(scan, options),
    ...(withDigests ? digestLines(result, paint) : []),
  ];
  const changes = diff
    ? [`Compared with ${visible(diff.old.target)}:`, ...diffLines(diff, paint, options.verbose)]
    : [];
  return [heading.join('\n'), problemsText(scan, options), facts.join('\n'), changes.join('\n')]
    .filter(Boolean)
    .join('\n\n');
}

export function digestLines(result: GateResult, paint: Paint): string[] {
  return digestsOf(result).map(([label, digest]) => row(label, digest, paint));
}

/** What an author needs to have the same, to get the same decision. */
export function digestsOf({ rules, policy, policies, allowlist }: GateResult): [label: string, digest: string][] {
  return [
    ['rules', `${rules.digest} (${visible(rules.version)})`],
    ['policy', policy.digest + (policies ? ` (${visible(policiesInWords(policies))})` : '')],
    ['allowlist', allowlist.digest],
  ];
}
