/** The reason codes as an agent reads them: our own words and rule ids, and no name, path or excerpt from the packet. */
import { securityFindings } from '../../decide/facts.ts';
import type { Problem, Standing } from '../../decide/standing.ts';
import { counted } from '../../formats/words.ts';
import { rulesOf } from './lists.ts';
import { unmetInWords } from './requirements.ts';

const WORDS: Record<Problem, (standing: Standing) => string> = {
  revoked: () => 'its key is revoked, or this release was withdrawn',
  invalid: () => 'its signature is damaged or does not match its contents',
  drift: ({ baseline, verification }) => {
    const causes = verification.likelyCauses.map(({ cause }) => cause).join(', ');
    return `its files have changed since it was ${baseline?.kind}${causes && ` (likely cause, at least in part: ${causes})`}`;
  },
  mismatch: () => 'it was signed under another name',
  blocked: ({ report }) => `it has a blocking security finding (${rulesOf(securityFindings(report, 'block'))})`,
  policy: ({ unmet }) => `it does not meet the policy (${unmet.map(unmetInWords).join(' ')})`,
  incomplete: () => 'a part of it could not be inspected',
};

export function problemsInWords(standing: Standing): string {
  return standing.problems.map((problem) => WORDS[problem](standing)).join('; ');
}

/** OpenClaw ties the user's consent to this text, so the fingerprint ties it to these files. */
export function warningsInWords({ report }: Standing): string {
  const warnings = securityFindings(report, 'warn');
  return `${counted(warnings.length, 'security warning')} in ${report.fingerprint ?? 'these files'}: ${rulesOf(warnings)}`;
}
