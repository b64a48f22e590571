import type { Consents } from '../../decide/install.ts';
import type { LockEntry } from '../../decide/record.ts';
import { type Screened, takeoverKept, takeoverOffered, withTakeover } from '../../decide/takeover.ts';
import type { Report } from '../../model.ts';
import { readTrustStore } from '../../node/stores/trust/store.ts';
import type { Verification } from '../../signing/verification.ts';
import type { Checker } from './check.ts';

/** Applies what the user takes over from a screener, now or earlier, and works out what doing so would leave. */
export function screenedAs(
  scanned: Report,
  verification: Verification,
  entry: LockEntry | null,
  { verify, setup, consents }: Checker & { consents: Consents },
): Screened {
  const offered = takeoverOffered(verification, readTrustStore());
  const takeover = (consents.acceptScreened && offered) || takeoverKept(entry?.takeover, scanned.fingerprint);
  const report = withTakeover(scanned, takeover, verify.trust, setup.policies);
  return { report, takeover, ifTakenOver: withTakeover(report, offered, verify.trust, setup.policies) };
}
