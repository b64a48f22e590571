import { policiesInWords, progressInWords, readerInWords, usageInWords } from '../report/setup-notices.ts';
import type { SetupListener } from '../workflows/scan/scan-setup.ts';
import { tell } from './terminal.ts';

const BETWEEN_PROGRESS_MS = 5000;

/** Everything goes to stderr, so that a report on stdout stays whole. */
export function terminalListener(): SetupListener {
  let toldAt = 0;
  return {
    policiesApplied(policies) {
      // The user has just typed the only one.
      if (policies.some(({ role }) => role !== 'named')) tell(`applying ${policiesInWords(policies)}`);
    },
    readerOpened(reader, usage) {
      tell(readerInWords(reader));
      toldAt = Date.now();
      process.once('exit', () => usage.parts > 0 && tell(usageInWords(usage, reader.isDryRun)));
    },
    partSettled(usage) {
      if (Date.now() - toldAt < BETWEEN_PROGRESS_MS) return;
      toldAt = Date.now();
      tell(progressInWords(usage));
    },
  };
}
