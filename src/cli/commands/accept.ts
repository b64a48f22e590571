import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { visible } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import { applyAllowlist } from '../../judge/allowlist.ts';
import { verdictOf } from '../../judge/verdict.ts';
import { type AllowlistEntry, type Finding, type Report, SkillwaxError } from '../../model.ts';
import { readNamedFile } from '../../node/fs/files.ts';
import { withMutex } from '../../node/fs/mutex.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import { writeAtomic } from '../../node/fs/write-atomic.ts';
import { withEntries } from '../../policy/allowlist-edit.ts';
import { isDay } from '../../policy/allowlist-file.ts';
import { countOf } from '../../report/tally.ts';
import { verdictLine } from '../../report/text.ts';
import { findingText } from '../../report/text-findings.ts';
import { scanPacket } from '../../scan.ts';
import { parseDigest } from '../../signing/expect.ts';
import { authorChecks } from '../../workflows/check/author-checks.ts';
import { loadScanSetup, ownAllowlistPath, type ScanSources, today } from '../../workflows/scan/scan-setup.ts';
import { checkWritable } from '../output.ts';
import { addRuleOptions, onlyOnce } from '../scan-options.ts';
import { paintFor, print } from '../terminal.ts';

interface Flags extends Omit<ScanSources, 'allowlist'> {
  rule: string;
  reason: string;
  path?: string;
  all?: boolean;
  allowlist?: string;
  expires?: string;
  thisPacket?: boolean;
  expect?: string;
}

export function define(command: Command): void {
  command
    .description("Record that you reviewed a rule's findings in one file. It holds until a byte of that file changes.")
    .argument('<target>', 'the packet that has the finding')
    .requiredOption('--rule <id>', "the finding's rule", onlyOnce)
    .requiredOption('--reason <text>', 'why it is acceptable; reports show this', onlyOnce)
    .option('--path <path>', 'the file, as the report names it; needed when the rule is found in several', onlyOnce)
    .option('--all', 'every file in which the rule is found')
    .option('--allowlist <file>', 'the allowlist to add to (default: your own, which every scan applies)', onlyOnce)
    .option('--expires <day>', 'the last day on which it holds, as YYYY-MM-DD')
    .option('--this-packet', 'hold for this exact packet only, not wherever the file appears')
    .option('--expect <fingerprint>', 'refuse unless this is the packet that you reviewed', onlyOnce);
  addRuleOptions(command).action(run);
}

async function run(target: string, flags: Flags): Promise<void> {
  checkFlags(flags);
  const path = flags.allowlist ?? ownAllowlistPath();
  if (flags.allowlist !== undefined) checkWritable(path, [target]);
  const setup = await loadScanSetup({ ...flags, allowlist: flags.allowlist && hasContent(path) ? [path] : [] });
  const rule = setup.rules.rule(flags.rule);
  if (!rule) {
    throw new SkillwaxError('usage', `unknown rule id "${flags.rule}". \`skillwax rules list\` shows them all`);
  }
  const adjustments = [...(rule.raisedBy === 'check' ? [authorChecks({})] : []), ...(setup.adjustments ?? [])];
  const report = await scanPacket(await readPacket(target, setup.limits), target, { ...setup, adjustments });
  const chosen = chosenFindings(report, flags);
  const entries = entriesFor(chosen, report, flags);
  if (flags.allowlist === undefined) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  await withMutex(path, () => {
    writeAtomic(path, withEntries(path, existsSync(path) ? readNamedFile(path, 'the allowlist') : null, entries));
  });

  const paint = paintFor();
  const findings = applyAllowlist(report.findings, entries, report.fingerprint);
  const outcome = [
    `Accepted ${counted(countOf(chosen), 'finding')}, recorded in ${visible(path)}.`,
    verdictLine({ ...report, findings, verdict: verdictOf(findings, report.gaps) }, paint),
  ];
  print(
    [...chosen.map((finding) => findingText({ ...finding, allowed: null }, paint)), outcome.join('\n')].join('\n\n'),
  );
}

function checkFlags({ reason, expires, path, all }: Flags): void {
  const fault =
    (reason.trim() === '' && '--reason is empty') ||
    (path !== undefined && all && 'give --path or --all, not both') ||
    (expires !== undefined && !isDay(expires) && `--expires must be a day, as YYYY-MM-DD, and is "${expires}"`) ||
    (expires !== undefined && expires < today() && `--expires ${expires} is in the past`);
  if (fault) throw new SkillwaxError('usage', fault);
}

function hasContent(path: string): boolean {
  return existsSync(path) && readNamedFile(path, 'the allowlist').some((byte) => byte > 32);
}

function chosenFindings({ findings, target, fingerprint }: Report, { rule, path, all, expect }: Flags): Finding[] {
  if (expect !== undefined && parseDigest(expect) !== fingerprint) {
    throw new SkillwaxError(
      'refused',
      `${target} is not the packet expected: its fingerprint is ${fingerprint ?? 'none'}`,
    );
  }
  const ofRule = findings.filter((finding) => finding.rule === rule);
  const paths = [...new Set(ofRule.map((finding) => finding.path))];
  const chosen = path === undefined ? ofRule : ofRule.filter((finding) => finding.path === pathAmong(paths, path));
  if (chosen.length === 0) {
    const where = paths.length > 0 ? [` in ${path}. It is found in:`, ...paths].join('\n') : '';
    throw new SkillwaxError('usage', `${target} has no finding of ${rule}${where}`);
  }
  if (path === undefined && !all && paths.length > 1) {
    throw new SkillwaxError(
      'usage',
      [`${rule} is found in several files. Give --path, or --all:`, ...paths].join('\n'),
    );
  }
  return chosen;
}

/** A path may be pasted from a report, with its line and column, or typed as the shell would. */
function pathAmong(paths: readonly string[], typed: string): string | undefined {
  const tidied = typed
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/^\.\/|(?::\d+){1,2}$/g, '');
  return paths.find((path) => path === typed) ?? paths.find((path) => [path, visible(path)].includes(tidied));
}

function entriesFor(findings: readonly Finding[], { fingerprint }: Report, flags: Flags): AllowlistEntry[] {
  const { rule, reason, expires, thisPacket } = flags;
  if (thisPacket && fingerprint === null) throw new SkillwaxError('refused', 'the packet has no fingerprint');
  return [...new Set(findings.map(({ sha256 }) => sha256))].map((sha256) => {
    if (sha256 === null) {
      const why = "it is not about a file's content. Fix the packet, or change the rule's severity in a policy";
      throw new SkillwaxError('refused', `this finding of ${rule} cannot be accepted: ${why}`);
    }
    const seen = findings.filter((finding) => finding.sha256 === sha256).map(({ severity }) => severity);
    return {
      rule,
      sha256,
      reason: reason.trim(),
      ...(!seen.includes('block') && { severity: seen.includes('warn') ? 'warn' : 'note' }),
      ...(thisPacket && fingerprint && { fingerprint }),
      ...(expires && { expires }),
    };
  });
}
