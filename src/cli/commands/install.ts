import { type Command, Option } from 'commander';
import type { Consent } from '../../decide/install.ts';
import { toJson, visible } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import { SkillwaxError } from '../../model.ts';
import { knownAgents, skillsFolderOf } from '../../node/agents/agents.ts';
import { withHome } from '../../node/fs/home.ts';
import { DEFAULT_TIMEOUT_SECONDS, readSource, type SourceOptions } from '../../node/sources/read-source.ts';
import { checkContext, passKey, rememberPass } from '../../node/stores/passes.ts';
import { loadVerifyOptions, type VerifySources } from '../../node/stores/trust/load-trust.ts';
import { reviewText, updateText } from '../../report/install-text.ts';
import { CONSENT_FLAGS, type Refusal } from '../../report/reasons/person.ts';
import { verifiedTarget } from '../../signing/verification.ts';
import { TOOL } from '../../tool.ts';
import { type InstallOutcome, install } from '../../workflows/install/install.ts';
import type { Review } from '../../workflows/install/review.ts';
import { loadScanSetup, ownAllowlistPath, type ScanSources } from '../../workflows/scan/scan-setup.ts';
import { addScanOptions, wholeNumber } from '../scan-options.ts';
import { canPrompt, confirm, paintFor, print, tell } from '../terminal.ts';
import { addVerifyOptions } from '../verify-options.ts';

interface Flags extends VerifySources, ScanSources, SourceOptions, Partial<Record<Consent, boolean>> {
  to?: string;
  agent?: string;
  project?: boolean;
  dryRun?: boolean;
  format: 'text' | 'json';
}

const CONSENT_HELP: Record<Consent, string> = {
  allowUnsigned: 'install though no key that you trust has signed it',
  acceptWarnings: 'install despite security warnings',
  allowRollback: 'replace a copy that was signed later',
  allowSignerChange: 'replace a copy that someone else signed',
  allowSignatureRemoval: 'replace a signed copy by an unsigned one',
  discardEdits: 'replace a copy that has local edits, or may have',
};

export function define(command: Command): void {
  const agents = knownAgents().map(({ name }) => name);
  command
    .description('Verify and scan a packet, show what it can do, and install those same bytes.')
    .argument('<target>', 'a folder, an archive, the https URL of an archive, or a git URL')
    .addOption(new Option('--to <folder>', 'the skills folder to install into').conflicts(['agent', 'project']))
    .option('--agent <name>', `install for ${agents.join(', ')}`)
    .option('--project', "with --agent: for the current folder's project, not for the user")
    .option('--ref <ref>', 'the branch, tag or full commit id to take from a git URL')
    .option('--skill <name>', "pick one skill of many, by its folder's name or path");
  addScanOptions(addVerifyOptions(command));
  for (const [consent, flag] of Object.entries(CONSENT_FLAGS)) command.option(flag, CONSENT_HELP[consent as Consent]);
  command
    .option('--max-download <MiB>', "the most to fetch (default: what a packet's limits allow)", wholeNumber(1, 2048))
    .option('--timeout <seconds>', 'the longest to fetch for', wholeNumber(1, 86_400), DEFAULT_TIMEOUT_SECONDS)
    .option('--dry-run', 'show and decide, and install nothing')
    .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json']).default('text'))
    .action(run);
}

async function run(target: string, flags: Flags): Promise<void> {
  const skillsFolder = skillsFolderFrom(flags);
  const context = checkContext();
  const verify = loadVerifyOptions(flags);
  const setup = await loadScanSetup(flags);
  const { packet, source } = await readSource(target, flags, setup.limits);
  const isText = flags.format === 'text';
  const outcome = await install({
    packet,
    source,
    skillsFolder,
    verify,
    setup,
    consents: flags,
    dryRun: flags.dryRun,
    show: (review) => isText && showReview(review),
    // A question about text that went to a file or a pipe could not be answered fairly.
    ask: isText && canPrompt() && process.stdout.isTTY ? (question) => confirm(visible(question)) : undefined,
  });
  prepareHook(outcome, flags, context);
  if (!isText) print(toJson(outcomeJson(outcome), 2));
  if (outcome.refusals.length > 0) {
    throw new SkillwaxError('refused', ['not installed.', ...outcome.refusals.map(refusalLine)].join('\n'));
  }
  if (isText) print(closingLine(outcome));
}

function skillsFolderFrom({ to, agent, project }: Flags): string {
  if (to) return withHome(to);
  if (agent !== undefined) return skillsFolderOf(agent, project ? 'project' : 'user');
  throw new SkillwaxError('usage', 'say where to install: --agent NAME, or --to SKILLS_FOLDER');
}

/** The load hook knows none of one call's scan options, so only a scan without them answers for it. */
function prepareHook({ entry, review }: InstallOutcome, flags: Flags, context: string): void {
  if (!entry) return;
  if (!flags.allowlist && !flags.policy && !flags.rules) {
    rememberPass(entry.location, passKey({ files: review.files, flaws: [], gaps: [] }, entry, context));
  } else if (review.report.findings.some(({ allowed, severity }) => allowed && severity === 'block')) {
    tell(`audit and the load hook will accept an allowed finding only from ${ownAllowlistPath()}`);
  }
}

function showReview({ verification, report, diff }: Review): void {
  const paint = paintFor();
  print(`${reviewText(verification, report, paint)}\n\n`);
  if (diff) print(`${updateText(diff, paint)}\n\n`);
}

function refusalLine({ message, flag }: Refusal): string {
  return `- ${visible(message)}${flag ? ` To go ahead: ${flag}` : ''}`;
}

function closingLine({ entry, review: { location, report } }: InstallOutcome): string {
  return `${entry ? 'Installed' : 'Would install'} ${counted(report.fileCount, 'file')} in ${visible(location ?? '')}`;
}

function outcomeJson({ entry, refusals, review: { location, verification, report, diff } }: InstallOutcome): object {
  return {
    schemaVersion: 1,
    tool: TOOL,
    installed: entry !== null,
    location,
    refusals,
    verification: verifiedTarget(report.target, verification),
    scan: report,
    diff,
  };
}
