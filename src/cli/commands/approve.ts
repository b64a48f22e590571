import type { Command } from 'commander';
import { vouchedOnlyIfAccepted } from '../../decide/record.ts';
import { visible } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import { SkillwaxError } from '../../model.ts';
import { readInstalled } from '../../node/agents/read-installed.ts';
import type { Installed } from '../../node/agents/search.ts';
import type { Lock } from '../../node/stores/lock/format.ts';
import { realPlace } from '../../node/stores/lock/places.ts';
import { entryFor } from '../../node/stores/lock/store.ts';
import { settledLock } from '../../node/stores/lock/transaction.ts';
import { loadVerifyOptions } from '../../node/stores/trust/load-trust.ts';
import { driftLines } from '../../report/audit-text.ts';
import { reviewText } from '../../report/install-text.ts';
import { verifyPacket } from '../../signing/verify.ts';
import { recordApproval, requireApprovable } from '../../workflows/audit/approve.ts';
import { checkInstalled } from '../../workflows/audit/check.ts';
import { findInstalled, namedByUser } from '../../workflows/audit/find.ts';
import { loadScanSetup, type ScanSources } from '../../workflows/scan/scan-setup.ts';
import { addScanOptions } from '../scan-options.ts';
import { canPrompt, confirm, paintFor, print } from '../terminal.ts';

interface Flags extends ScanSources {
  yes?: boolean;
}

export function define(command: Command): void {
  command
    .description('Pin an installed skill as it is now, so that audit and the load hook notice any later change.')
    .argument('<skill-folder>', 'an installed skill, plugin or command file')
    .option('-y, --yes', 'do not ask');
  addScanOptions(command).action(run);
}

async function run(typed: string, flags: Flags): Promise<void> {
  const checker = { verify: loadVerifyOptions(), setup: await loadScanSetup(flags) };
  const lock = await settledLock();
  const skill = await oneSkillAt(typed, lock);
  const entry = entryFor(lock, skill.path);
  const packet = await readInstalled(skill, checker.setup.limits);
  const standing = await checkInstalled(packet, skill.path, entry, checker);
  const signed = verifyPacket(packet, checker.verify);

  const shown = entry ? verifyPacket(packet, { ...checker.verify, pin: entry.pin }) : signed;
  print(`${reviewText(vouchedOnlyIfAccepted(shown, entry), standing.report, paintFor())}\n\n`);
  if (entry && standing.problems.includes('drift')) print(`${driftLines(standing).map(visible).join('\n')}\n\n`);
  const fingerprint = requireApprovable(standing);
  if (!flags.yes && !(await confirm('Pin these files as they are?'))) {
    throw new SkillwaxError('refused', `not approved${canPrompt() ? '' : '. With no terminal to ask on, pass --yes'}`);
  }
  await recordApproval(skill.path, packet, fingerprint, signed);
  print(`Pinned ${counted(standing.report.fileCount, 'file')} in ${visible(realPlace(skill.path))}`);
}

/** Pinning a whole skills folder would record a place that no check looks up. */
async function oneSkillAt(typed: string, lock: Lock): Promise<Installed> {
  const named = namedByUser(typed);
  const { path } = named;
  const real = realPlace(path);
  for (const folders of [[path], []]) {
    const { copies } = await findInstalled(folders, lock);
    if (copies.some((copy) => realPlace(copy.path) === real)) return named;
  }
  throw new SkillwaxError('usage', `${path} is not a skill or plugin. Name one skill's own folder`);
}
