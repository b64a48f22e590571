import { sep } from 'node:path';
import { type Command, Option } from 'commander';
import type { Standing } from '../../decide/standing.ts';
import { toJson, visible } from '../../formats/visible.ts';
import { messageOf, type Packet } from '../../model.ts';
import { readInstalled } from '../../node/agents/read-installed.ts';
import { userHome } from '../../node/fs/home.ts';
import { entryFor } from '../../node/stores/lock/store.ts';
import { settledLock } from '../../node/stores/lock/transaction.ts';
import { loadVerifyOptions, type VerifySources } from '../../node/stores/trust/load-trust.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import { unreadListing } from '../../packet/from-archive.ts';
import { auditText } from '../../report/audit-text.ts';
import { trustAgeText } from '../../report/verification-text.ts';
import { TOOL } from '../../tool.ts';
import { type Checker, checkInstalled } from '../../workflows/audit/check.ts';
import { type Copy, type Found, findInstalled } from '../../workflows/audit/find.ts';
import { loadScanSetup, type ScanSources } from '../../workflows/scan/scan-setup.ts';
import { Progress } from '../progress.ts';
import { addScanOptions } from '../scan-options.ts';
import { paintFor, print, repeatable } from '../terminal.ts';
import { addTrustOptions } from '../verify-options.ts';

interface Flags extends VerifySources, ScanSources {
  format: 'text' | 'json';
}

type Audited = Standing & { copy: Copy };

const EXIT_FAILED = 1;
const EXIT_INCOMPLETE = 3;

export function define(command: Command): void {
  command
    .description("Check installed skills and plugins against their signatures, the lock and today's rules.")
    .argument('[folder...]', "skills or folders of them (default: every known agent's, and all in the lock)")
    .option('--key <pub>', 'count only this signer as trusted (repeatable)', repeatable);
  addScanOptions(addTrustOptions(command))
    .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json']).default('text'))
    .action(run);
}

async function run(folders: string[], flags: Flags): Promise<void> {
  const checker = { verify: loadVerifyOptions(flags), setup: await loadScanSetup(flags) };
  const lock = await settledLock();
  const found = await findInstalled(folders, lock);
  const progress = new Progress(found.copies.length);
  const audited: Audited[] = [];
  for (const copy of found.copies) {
    const packet = await readOrName(copy, checker);
    audited.push({ copy, ...(await checkInstalled(packet, copy.path, entryFor(lock, ...copy.paths), checker)) });
    progress.update(audited.length);
  }
  const problems = audited.flatMap((one) => one.problems);
  if (problems.some((problem) => problem !== 'incomplete')) process.exitCode = EXIT_FAILED;
  else if (problems.length + found.unsearched.length > 0) process.exitCode = EXIT_INCOMPLETE;
  print(flags.format === 'json' ? toJson(asJson(audited, found, checker), 2) : asText(audited, found, checker));
}

/** A skill that vanishes during the run must not cost the others their rows. */
async function readOrName(copy: Copy, { setup: { limits, platform } }: Checker): Promise<Packet> {
  try {
    return await readInstalled(copy, limits);
  } catch (error) {
    return assemblePacket(unreadListing(messageOf(error)), { form: 'folder' }, limits, platform.sha256);
  }
}

function asText(audited: readonly Audited[], { unsearched, gone }: Found, { verify }: Checker): string {
  const paint = paintFor();
  const rows = audited.map((one) => ({ ...one, place: shortened(one.copy.path) }));
  return [
    auditText(rows, paint),
    ...unsearched.map(({ path, reason }) => paint('yellow', visible(`Not searched: ${shortened(path)}: ${reason}`))),
    ...gone.map((path) => paint('dim', visible(`In the lock, and no longer there: ${shortened(path)}`))),
    paint('dim', trustAgeText(verify.trust?.changedAt ?? null)),
  ].join('\n');
}

function shortened(path: string): string {
  if (path.startsWith(userHome() + sep)) return `~${path.slice(userHome().length)}`;
  return path.startsWith(process.cwd() + sep) ? path.slice(process.cwd().length + 1) : path;
}

function asJson(audited: readonly Audited[], { unsearched, gone }: Found, { setup, verify }: Checker): object {
  const packets = audited.map(({ copy: { path, kind, paths, agents }, verification, report, baseline, problems }) => {
    const { verdict, findings, gaps, capabilities } = report;
    return {
      target: path,
      kind,
      paths,
      agents,
      ...verification,
      baseline,
      problems,
      verdict,
      findings,
      gaps,
      capabilities,
    };
  });
  const rules = { version: setup.rules.version, digest: setup.rules.digest };
  return {
    schemaVersion: 1,
    tool: TOOL,
    rules,
    trustChangedAt: verify.trust?.changedAt ?? null,
    packets,
    unsearched,
    gone,
  };
}
