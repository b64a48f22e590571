import { isOptionalRefusal, namedChecksAdjustment, platformAdjustment } from '../check/index.ts';
import type { Adjustment } from '../judge/draft.ts';
import { raisedFinding } from '../judge/findings.ts';
import { type Finding, SEVERITIES, type Severity } from '../model.ts';
import { isOfKind } from './file-kinds.ts';
import { coversCapability, coversHost } from './matching.ts';
import type { Choice, Policy } from './policy.ts';

/** A thing that a policy chooses on, and where it is. */
interface Subject {
  path: string;
  line: number;
  described: string;
  isCoveredBy(entry: string): boolean;
}

/** The steps that apply a policy to a scan. Severities come last, so that they govern the policy's own findings. */
export function policyAdjustments(policy: Policy): Adjustment[] {
  const layers = [policy, ...(policy.managed ?? [])];
  return [
    platformAdjustment(policy.require.platforms),
    namedChecksAdjustment(layers.flatMap(({ severity }) => Object.keys(severity))),
    ...layers.map(choices),
    severities(policy),
  ];
}

/** Stands in for the second read where a policy requires one and the operator named no reader. */
export const missingSecondRead: Adjustment = ({ findings, gap, withoutModel }) => {
  if (!withoutModel) gap('.', 'the policy requires a second read. Name a reader with --second-read');
  return findings;
};

function choices({ hosts, capabilities, files }: Policy): Adjustment {
  return (draft, _packet, rules) => {
    const digests = new Map(draft.files.map(({ path, sha256 }) => [path, sha256]));
    const refused = (topic: string, choice: Choice, subjects: () => Subject[]): Finding[] =>
      (isChosen(choice) ? subjects() : []).flatMap(({ path, line, described, isCoveredBy }) => {
        const denial = choice.deny.find(isCoveredBy);
        if (denial === undefined && (choice.allow?.some(isCoveredBy) ?? true)) return [];
        const [rule, message] = denial
          ? [`policy.${topic}-denied`, `The policy denies ${described} (by "${denial}")`]
          : [`policy.${topic}-not-allowed`, `The policy does not allow ${described}`];
        return raisedFinding(rules, rule, { path, line, message, sha256: digests.get(path) ?? null });
      });
    // Once for each file, so that accepting a host in one file does not hide it in another.
    const powers = isChosen(hosts) || isChosen(capabilities) ? draft.capabilitiesByFile() : [];
    return draft.findings.concat(
      refused('host', hosts, () =>
        powers
          .filter(({ id }) => id === 'network.host')
          .map(({ path, line, value }) => ({
            path,
            line,
            described: `the host ${value}`,
            isCoveredBy: (entry) => coversHost(entry, value),
          })),
      ),
      refused('capability', capabilities, () =>
        powers.map((power) => ({
          path: power.path,
          line: power.line,
          described: `${power.id}=${power.value}`,
          isCoveredBy: (entry) => coversCapability(entry, power),
        })),
      ),
      refused('file', files, () =>
        draft.files
          .filter(({ role }) => role === 'content')
          .map((file) => ({
            path: file.path,
            line: 1,
            described: `this file, read as ${file.readAs}`,
            isCoveredBy: (entry) => isOfKind(file, entry),
          })),
      ),
    );
  };
}

function isChosen({ allow, deny }: Choice): boolean {
  return allow !== null || deny.length > 0;
}

/** Under an administrator's policy, the user's can only make a finding graver. */
function severities(policy: Policy): Adjustment {
  const severityOf = ({ rule, severity }: Finding): Severity => {
    const setBy = (layer: Policy): Severity | undefined =>
      Object.hasOwn(layer.severity, rule) ? layer.severity[rule] : undefined;
    const candidates = [setBy(policy), ...(policy.managed ?? []).map((layer) => setBy(layer) ?? severity)];
    return SEVERITIES.find((gravest) => candidates.includes(gravest)) ?? severity;
  };
  return ({ findings }) =>
    findings.map((finding) => (isOptionalRefusal(finding) ? finding : { ...finding, severity: severityOf(finding) }));
}
