import { raisedFinding } from '../judge/findings.ts';
import type { Finding, Packet, Severity } from '../model.ts';
import type { RuleSet } from '../rules/rule-set.ts';

/** What one of the author's checks has to say, before it is a finding. */
export interface Remark {
  rule: string;
  path: string;
  line?: number;
  column?: number;
  message: string;
  fix?: string;
  severity?: Severity | undefined;
}

export function findingsOf(remarks: readonly Remark[], packet: Packet, rules: RuleSet): Finding[] {
  const digests = new Map(packet.files.map(({ path, sha256 }) => [path, sha256]));
  return remarks.map((remark) =>
    raisedFinding(rules, remark.rule, { ...remark, sha256: digests.get(remark.path) ?? null }),
  );
}
