import type { Adjustment } from '../../judge/draft.ts';
import type { Report } from '../../model.ts';
import { inOrder } from './in-order.ts';
import { scanMany } from './scan-many.ts';
import { type Extension, scanFound } from './scan-path.ts';
import type { LoadedSetup } from './scan-setup.ts';
import type { Found } from './targets.ts';

/** What a job built on a scan adds to it. Functions cannot be sent to a thread, so with any of these there is one. */
export interface ScanSteps {
  /** They run before the policy, so that it can change their severities. */
  adjustments?: readonly Adjustment[];
  /** Its fields appear in the packet's JSON. It is not called for a packet that could not be read. */
  extend?: Extension;
}

/** Each packet's report, in order. */
export function reportsOf(
  packets: readonly Found[],
  setup: LoadedSetup,
  jobs: number,
  { adjustments, extend }: ScanSteps = {},
): AsyncGenerator<Report> {
  if (!adjustments && !extend) return scanMany(packets, setup, jobs);
  const adjusted = { ...setup, adjustments: [...(adjustments ?? []), ...(setup.adjustments ?? [])] };
  return inOrder(packets, setup, (found) => scanFound(found, adjusted, extend));
}
