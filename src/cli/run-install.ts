import type { Report } from '../model.ts';
import { ownAllowlistPath } from '../node/stores/policy-files.ts';
import type { InstallResult } from '../report/install-json.ts';
import { installResultText, reviewText, updateText } from '../report/install-text.ts';
import { type Installer, type InstallOptions, loadInstaller, type Review } from '../workflows/install/installer.ts';
import { policiesField } from '../workflows/scan/scan-setup.ts';
import { asker, type FormatFlag, printEach, shortened } from './each-result.ts';
import { paintFor, print, tell } from './terminal.ts';

/** The terminal's side of `install` and `update`. */
export async function runInstall(
  flags: InstallOptions & FormatFlag,
  done: string,
  workflow: (installer: Installer) => AsyncIterable<InstallResult>,
): Promise<void> {
  const installer = await loadInstaller(flags, {
    show: flags.format === 'text' ? shower(flags) : undefined,
    // A question about text that went to a file or a pipe could not be answered fairly.
    ask: process.stdout.isTTY ? asker(flags) : undefined,
  });
  const head = policiesField(installer.setup);
  const results = await printEach(workflow(installer), { format: flags.format, done, head, textOf: installResultText });
  const restsOnOptions = ({ installed, scan }: InstallResult): boolean =>
    installed && Boolean(scan?.findings.some(({ allowed, severity }) => allowed && severity === 'block'));
  if ((flags.allowlist || flags.policy) && results.some(restsOnOptions)) {
    tell(
      `audit and the load hook will accept an allowed finding only from ${ownAllowlistPath()} or your default policy`,
    );
  }
}

/** A packet for several agents is shown once. */
function shower({ verbose }: FormatFlag): (review: Review) => void {
  const paint = paintFor();
  let shown: Report['files'] | undefined;
  return ({ verification, report, diff }) => {
    if (report.files !== shown)
      print(`${shown ? '\n' : ''}${reviewText(verification, withShortTarget(report), paint)}\n\n`);
    if (diff) print(`${updateText({ ...diff, old: withShortTarget(diff.old) }, paint, verbose)}\n\n`);
    shown = report.files;
  };
}

function withShortTarget<Named extends { target: string }>(named: Named): Named {
  return { ...named, target: shortened(named.target) };
}
