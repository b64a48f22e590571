import type { Consents, InstallFacts } from '../../decide/install.ts';
import type { PacketDiff } from '../../judge/diff.ts';
import type { FetchOptions } from '../../node/sources/read-source.ts';
import { type ProjectLock, projectLockAt } from '../../node/stores/lock/project.ts';
import { checkContext } from '../../node/stores/passes.ts';
import { loadVerifyOptions, type VerifyInputs } from '../../node/stores/trust/load-trust.ts';
import type { Checker } from '../audit/check.ts';
import { loadScanSetup, type ScanInputs } from '../scan/scan-setup.ts';

/** The names are those of the command line's options. */
export interface InstallOptions extends VerifyInputs, ScanInputs, FetchOptions, Consents {
  lock?: string | undefined;
  dryRun?: boolean | undefined;
  keepAdded?: boolean | undefined;
}

/** All that the user should see before anything is written. */
export interface Review extends InstallFacts {
  /** Against the copy that it would replace. */
  diff: PacketDiff | null;
}

/** The person at the other end. */
export interface Dialogue<Shown> {
  /** Called before any question, and before anything is written. */
  show?: ((shown: Shown) => void) | undefined;
  /** Absent when nobody can be asked. */
  ask?: ((question: string) => Promise<boolean>) | undefined;
}

/** All that stays the same from one packet of a run to the next. */
export interface Installer extends Checker, Dialogue<Review>, Pick<InstallOptions, 'dryRun' | 'keepAdded'> {
  consents: Consents;
  project?: ProjectLock | null;
  /** Set when this run scans just as the load hook would, so that the hook need not scan again. */
  hookContext?: string | null;
}

export async function loadInstaller(options: InstallOptions, dialogue: Dialogue<Review>): Promise<Installer> {
  const { allowlist, policy, rules, dryRun, keepAdded } = options;
  return {
    hookContext: allowlist || policy || rules ? null : checkContext(),
    project: projectLockAt(options.lock),
    verify: loadVerifyOptions(options),
    setup: await loadScanSetup(options),
    consents: options,
    dryRun,
    keepAdded,
    ...dialogue,
  };
}
