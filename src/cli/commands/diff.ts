import { type Command, Option } from 'commander';
import { toJson } from '../../formats/visible.ts';
import { diffVersions, type PacketDiff, type Version } from '../../judge/diff.ts';
import { readSource } from '../../node/sources/read-source.ts';
import { loadVerifyOptions, type VerifySources } from '../../node/stores/trust/load-trust.ts';
import { diffText } from '../../report/diff-text.ts';
import { plain } from '../../report/paint.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { scanPacket } from '../../scan.ts';
import { verifyPacket } from '../../signing/verify.ts';
import { TOOL } from '../../tool.ts';
import { loadScanSetup, type ScanSources } from '../../workflows/scan/scan-setup.ts';
import { isStdout, openOutput } from '../output.ts';
import { addScanOptions } from '../scan-options.ts';
import { paintFor, repeatable } from '../terminal.ts';
import { addTrustOptions } from '../verify-options.ts';

interface Flags extends VerifySources, ScanSources {
  format: 'text' | 'json' | 'html';
  output?: string;
  skill?: string;
  exitCode?: boolean;
}

const EXIT_DIFFERENT = 1;
const EXIT_INCOMPLETE = 3;

export function define(command: Command): void {
  command
    .description('Show the files, signer, findings and capabilities that differ between two versions of a packet.')
    .argument('<old>', 'a folder, an archive, the https URL of an archive, or a git URL with #REF')
    .argument('<new>', 'the same')
    .option('--skill <name>', "pick one skill of many on each side, by its folder's name or path")
    .option('--key <pub>', "a signer's public key, for a signature that does not carry it (repeatable)", repeatable);
  addScanOptions(addTrustOptions(command))
    .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json', 'html']).default('text'))
    .option('-o, --output <file>', 'write the result to a file')
    .option('--exit-code', 'exit 1 when anything differs')
    .action(run);
}

async function run(old: string, now: string, flags: Flags): Promise<void> {
  const output = openOutput(flags.output, [old, now]);
  const options = loadVerifyOptions(flags);
  const setup = await loadScanSetup(flags);
  const versionOf = async (target: string): Promise<Version> => {
    const { packet, source } = await readSource(target, flags, setup.limits);
    const { signer, state } = verifyPacket(packet, options);
    return { report: await scanPacket(packet, source.includes('://') ? source : target, setup), signer, state };
  };
  const diff = diffVersions(await versionOf(old), await versionOf(now));
  if (diff.old.gaps.length + diff.new.gaps.length > 0) process.exitCode = EXIT_INCOMPLETE;
  else if (flags.exitCode && !diff.identical) process.exitCode = EXIT_DIFFERENT;
  await output.write(await render(diff, setup.rules, flags));
  output.close();
}

async function render(diff: PacketDiff, rules: RuleSet, { format, output }: Flags): Promise<string> {
  if (format === 'html') return (await import('../../report/html/diff-html.tsx')).diffHtml(diff, rules);
  if (format === 'text') return `${diffText(diff, isStdout(output) ? paintFor() : plain)}\n`;
  const { version, digest } = rules;
  return `${toJson({ schemaVersion: 1, tool: TOOL, rules: { version, digest }, ...diff }, 2)}\n`;
}
