import type { Problem, Standing } from '../../decide/standing.ts';
import { rulesOf, securityFindings } from '../../decide/stoppers.ts';
import type { Packet } from '../../model.ts';
import type { LockEntry } from '../../node/stores/lock/format.ts';
import { loadVerifyOptions } from '../../node/stores/trust/load-trust.ts';
import { checkInstalled } from '../audit/check.ts';
import { loadScanSetup } from '../scan/scan-setup.ts';

export async function denialAtLoad(packet: Packet, entry: LockEntry | null): Promise<string | null> {
  const verify = loadVerifyOptions();
  const standing = await checkInstalled(packet, '.', entry, { setup: await loadScanSetup(), verify });
  // A part that cannot be inspected stays so for ever, and the user approved these very bytes knowing that.
  const isApproved = entry?.how === 'approved' && entry.fingerprint === packet.fingerprint;
  const problems = standing.problems.filter((problem) => problem !== 'incomplete' || !isApproved);
  if (problems.length === 0) return null;
  const advice = 'Do not read or run its files another way. The user can see the details with `skillwax audit`.';
  return `skillwax stopped this skill: ${problemsInWords({ ...standing, problems })}. ${advice}`;
}

/** Our own words and rule ids only. A model may read this, so it has no name, path or excerpt from the packet. */
export function problemsInWords({ problems, report, baseline, verification, unmet }: Standing): string {
  const causes = verification.likelyCauses.map(({ cause }) => cause).join(', ');
  const words: Record<Problem, string> = {
    revoked: 'its key is revoked, or this release was withdrawn',
    invalid: 'its signature is damaged or does not match its contents',
    drift: `its files have changed since it was ${baseline?.kind}${causes && ` (likely cause, at least in part: ${causes})`}`,
    mismatch: 'it was signed under another name',
    blocked: `it has a blocking security finding (${rulesOf(securityFindings(report, 'block'))})`,
    policy: `it does not meet the policy (${unmet.join(' ')})`,
    incomplete: 'a part of it could not be inspected',
  };
  return problems.map((problem) => words[problem]).join('; ');
}
