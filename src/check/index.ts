import type { Adjustment } from '../judge/draft.ts';
import { raisedFinding } from '../judge/findings.ts';
import type { Finding, Packet, Severity } from '../model.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { type PlatformAnswer, platformAnswers } from './loading.ts';
import { remarksOn } from './packet-remarks.ts';
import type { PlatformId } from './platforms.ts';
import { findingsOf } from './remark.ts';

export { PLATFORM_IDS, type PlatformId } from './platforms.ts';

/** Makes each refusal by a required platform a `block`. */
export function platformAdjustment(required: readonly PlatformId[]): Adjustment {
  return ({ findings }, packet, rules) =>
    withFindings(
      findings,
      platformAnswers(packet, required)
        .filter(({ loads }) => !loads)
        .map((answer) => refusalFinding(answer, 'block', packet, rules)),
    );
}

/** Runs those of the author's checks that a policy gives a severity, which would otherwise bind nobody at a gate. */
export function namedChecksAdjustment(ruleIds: readonly string[]): Adjustment {
  return ({ findings }, packet, rules) => {
    if (!ruleIds.some((id) => rules.rule(id)?.raisedBy === 'check')) return findings;
    const remarks = remarksOn(packet, platformAnswers(packet)).filter(({ rule }) => ruleIds.includes(rule));
    return withFindings(findings, findingsOf(remarks, packet, rules));
  };
}

/** A refusal by a platform that nobody requires. It only informs the author, whatever a policy says of the rule. */
export function isOptionalRefusal({ rule, severity }: Finding): boolean {
  return rule === 'platform.refused' && severity === 'note';
}

/** Under `check`, the author's checks have already said the same. */
function withFindings(known: readonly Finding[], added: readonly Finding[]): Finding[] {
  const keyOf = ({ rule, path, message }: Finding): string => [rule, path, message].join('\0');
  const replaced = new Set(added.map(keyOf));
  return [...known.filter((finding) => !replaced.has(keyOf(finding))), ...added];
}

export function refusalFinding(answer: PlatformAnswer, severity: Severity, packet: Packet, rules: RuleSet): Finding {
  const { platform, path, reasons, evidence } = answer;
  const sha256 = packet.files.find((file) => file.path === path)?.sha256 ?? null;
  const message = `${platform} refuses it${evidence === 'unverified' ? ' (unverified)' : ''}: ${reasons.join('; ')}`;
  return raisedFinding(rules, 'platform.refused', { path, sha256, severity, message });
}
