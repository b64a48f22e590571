import { decideHook } from '../../decide/hook.ts';
import type { LockEntry } from '../../decide/record.ts';
import { readInstalled } from '../../node/agents/read-installed.ts';
import type { Installed } from '../../node/agents/search.ts';
import { checkContext, passKey, rememberPass, withNamedFiles } from '../../node/stores/passes.ts';
import { loadVerifyOptions } from '../../node/stores/trust/load-trust.ts';
import { loadDenial } from '../../report/hook-answers.ts';
import { checkInstalled } from '../audit/check.ts';
import { loadScanSetup } from '../scan/scan-setup.ts';

/** Checks a copy in full, as `audit` does. Returns why it may not load, or remembers that it passed. */
export async function denialAtLoad(copy: Installed, entry: LockEntry | null): Promise<string | null> {
  const before = checkContext();
  const setup = await loadScanSetup({ isAtLoad: true });
  const basis = { limits: setup.limits, namedPaths: setup.namedPaths };
  const context = withNamedFiles(before, basis);
  const packet = await readInstalled(copy, setup.limits);
  const standing = await checkInstalled(packet, '.', entry, { setup, verify: loadVerifyOptions() });
  if (decideHook(standing) === 'block') return loadDenial(standing, setup.policies);
  rememberPass(copy.path, passKey(packet, entry, context), basis);
  return null;
}
