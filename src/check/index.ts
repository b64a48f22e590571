import { raisedFinding } from '../judge/findings.ts';
import type { Finding, Packet, Severity } from '../model.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import type { Adjustment } from '../scan.ts';
import { type PlatformAnswer, platformAnswers } from './loading.ts';
import type { PlatformId } from './platforms.ts';

export { PLATFORM_IDS, type PlatformId } from './platforms.ts';

/** Makes each refusal by a required platform a `block`. */
export function platformAdjustment(required: readonly PlatformId[]): Adjustment {
  return ({ findings }, packet, rules) => [
    ...findings,
    ...platformAnswers(packet, required)
      .filter(({ loads }) => !loads)
      .map((answer) => refusalFinding(answer, 'block', packet, rules))
      // `--for` and a policy can require the same platform.
      .filter((refusal) => !findings.some((known) => isSameRefusal(known, refusal))),
  ];
}

function isSameRefusal(left: Finding, right: Finding): boolean {
  return left.severity === right.severity && left.path === right.path && left.message === right.message;
}

export function refusalFinding(answer: PlatformAnswer, severity: Severity, packet: Packet, rules: RuleSet): Finding {
  const { platform, path, reasons, evidence } = answer;
  const sha256 = packet.files.find((file) => file.path === path)?.sha256 ?? null;
  const message = `${platform} refuses it${evidence === 'unverified' ? ' (unverified)' : ''}: ${reasons.join('; ')}`;
  return raisedFinding(rules, 'platform.refused', { path, sha256, severity, message });
}
