import { type AuthorCheck, type AuthorOptions, authorAdjustment, authorCheck } from '../../check/author.ts';
import { type Contender, competitionAmong, contendersIn } from '../../check/competing.ts';
import { describePlatformFacts, type PlatformId } from '../../check/platforms.ts';
import type { Adjustment } from '../../judge/draft.ts';
import type { Packet, Report } from '../../model.ts';
import type { Found } from '../scan/targets.ts';
import { verifyAlone } from '../verify/verify-alone.ts';

export interface AuthorFlags {
  for?: PlatformId[];
}

/** One packet of `check`'s JSON. */
export interface CheckReport extends Report, AuthorCheck {
  platformFacts: ReturnType<typeof describePlatformFacts>;
}

export function authorChecks(flags: AuthorFlags, competition?: AuthorOptions['competition']): Adjustment {
  return authorAdjustment({ required: flags.for ?? [], verify: verifyAlone, competition });
}

/** Which of these skills' descriptions an agent could mistake for one another. */
export async function competitionAt(packets: readonly Found[]): Promise<AuthorOptions['competition']> {
  const contenders: Contender[] = [];
  for (const { target, read } of packets) {
    // The scan that follows reports a packet that cannot be read.
    const { packet } = (await read().catch(() => null)) ?? {};
    if (packet) contenders.push(...contendersIn(packet, target));
  }
  return competitionAmong(contenders);
}

export function checkReport(report: Report, packet: Packet): CheckReport {
  return { ...report, ...authorCheck(packet), platformFacts: describePlatformFacts() };
}
