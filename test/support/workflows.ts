import { loadVerifyOptions } from '../../src/node/stores/trust/load-trust.ts';
import { auditJson } from '../../src/report/audit-json.ts';
import { approve } from '../../src/workflows/audit/approve.ts';
import { audit } from '../../src/workflows/audit/audit.ts';
import { installTargets } from '../../src/workflows/install/install-targets.ts';
import { loadInstaller } from '../../src/workflows/install/installer.ts';
import { remove } from '../../src/workflows/install/remove.ts';
import { restore } from '../../src/workflows/install/restore.ts';
import { update } from '../../src/workflows/install/update.ts';
import { loadScanSetup } from '../../src/workflows/scan/scan-setup.ts';

/** The results, with `said`: each one's outcome and reason codes, or its error. */
async function collect(results) {
  const all = [];
  for await (const result of results) all.push(result);
  const said = all.map(({ outcome, refusals, error }) =>
    [outcome, ...refusals.map(({ code }) => code), ...(error ? [error.message] : [])].join(' '),
  );
  return Object.assign(all, { said });
}

const checker = async (options) => ({ verify: loadVerifyOptions(options), setup: await loadScanSetup(options) });
const installer = (options) => loadInstaller(options, { ask: options.ask });

/** The commands, in this process. The options are their flags. */
export const run = {
  install: async (targets, options) => collect(installTargets([targets].flat(), options, await installer(options))),
  update: async (names, options = {}) => collect(update(names, options, await installer(options))),
  remove: (names, options = {}) => collect(remove(names, options)),
  approve: async (targets, options = {}) =>
    collect(approve([targets].flat(), { yes: true, ...options }, await checker(options))),
  audit: async (folders, options = {}) => auditJson(await audit(folders, options, await checker(options))),
  async restore(options) {
    const loaded = await installer(options);
    return collect(restore(loaded.project, options, loaded));
  },
};
