import type { Command } from 'commander';
import { toJson, visible } from '../../formats/visible.ts';
import { SkillwaxError } from '../../model.ts';
import type { VerifyInputs } from '../../node/stores/trust/load-trust.ts';
import { diffTable } from '../../report/diff-table.ts';
import { diffLines, diffText } from '../../report/diff-text.ts';
import { prose } from '../../report/markdown-syntax.ts';
import { plain } from '../../report/paint.ts';
import { diffMarkdown, runMarkdown } from '../../report/review-markdown.ts';
import { tableText } from '../../report/run-table.ts';
import { policiesInWords } from '../../report/setup-notices.ts';
import { TOOL } from '../../tool.ts';
import { type Compared, diffTargets } from '../../workflows/diff.ts';
import { type LoadedSetup, loadScanSetup, policiesField, type ScanInputs } from '../../workflows/scan/scan-setup.ts';
import type { TargetOptions } from '../../workflows/scan/targets.ts';
import { formatOption } from '../format-option.ts';
import { isStdout, openOutput } from '../output.ts';
import { addScanOptions } from '../scan-options.ts';
import { addSourceOptions } from '../source-options.ts';
import { paintFor, repeatable } from '../terminal.ts';
import { addTrustOptions } from '../verify-options.ts';

const FORMATS = ['text', 'json', 'markdown', 'html'] as const;

interface Flags extends VerifyInputs, ScanInputs, TargetOptions {
  format: (typeof FORMATS)[number];
  output?: string;
  exitCode?: boolean;
}

const EXIT_DIFFERENT = 1;
const EXIT_INCOMPLETE = 3;

export function define(command: Command): void {
  command
    .description('Show the words, files, signer, findings and capabilities that differ between two versions.')
    .argument('<old>', 'a packet or a repository: a folder, an archive, its https URL, or a git URL with #REF')
    .argument('[new]', 'the same')
    .option('--since <commit>', 'compare one git folder with this commit of it')
    .option('--key <pub>', "a signer's public key, for a signature that does not carry it (repeatable)", repeatable);
  addScanOptions(addTrustOptions(addSourceOptions(command)))
    .addOption(formatOption(FORMATS))
    .option('-o, --output <file>', 'write the result to a file')
    .option('--exit-code', 'exit 1 when anything differs')
    .action(run);
}

async function run(first: string, second: string | undefined, flags: Flags): Promise<void> {
  if ((second === undefined) === (flags.since === undefined)) {
    throw new SkillwaxError('usage', 'give the old and the new version, or one folder and --since');
  }
  const output = openOutput(flags.output, [first, second ?? '']);
  const setup = await loadScanSetup(flags);
  const compared = await diffTargets(second ?? first, { ...flags, previous: second && first }, setup);
  const { diffs, removed } = compared;
  const differs = removed.length > 0 || diffs.some(({ identical }) => !identical);
  if (diffs.some((diff) => diff.old.gaps.length + diff.new.gaps.length > 0)) process.exitCode = EXIT_INCOMPLETE;
  else if (flags.exitCode && differs) process.exitCode = EXIT_DIFFERENT;
  await output.write(await render(compared, setup, flags));
  output.close();
}

async function render({ diffs, isSingle, ...untouched }: Compared, setup: LoadedSetup, flags: Flags): Promise<string> {
  const { rules } = setup;
  const { policies } = policiesField(setup);
  const under = policies ? [`Under ${policiesInWords(policies)}`] : [];
  const only = isSingle ? diffs[0] : undefined;
  const table = diffTable(diffs, untouched);
  const paint = isStdout(flags.output) ? paintFor() : plain;
  switch (flags.format) {
    case 'text': {
      const ending = under.map((line) => paint('dim', visible(line)));
      if (only) return `${[diffText(only, paint), ...ending].join('\n\n')}\n`;
      const sections = diffs.map((diff) =>
        [paint('bold', visible(diff.name))].concat(diffLines(diff, paint, true)).join('\n'),
      );
      return `${[...sections, ...ending, tableText(table, paint)].join('\n\n')}\n`;
    }
    case 'json': {
      const head = { schemaVersion: 1, tool: TOOL, rules: { version: rules.version, digest: rules.digest } };
      return `${toJson({ ...head, ...policiesField(setup), ...(only ?? { packets: diffs, ...untouched }) }, 2)}\n`;
    }
    case 'markdown': {
      const sections = diffs.map((diff) => diffMarkdown(diff, isSingle));
      const notes = under.map(prose);
      return only
        ? [...sections, ...notes.map((note) => `${note}\n`)].join('\n')
        : runMarkdown([...notes, ...sections], table);
    }
    case 'html':
      if (only) return (await import('../../report/html/diff-html.tsx')).diffHtml(only, rules, policies);
      return (await import('../../report/html/review-html.tsx')).diffsHtml(diffs, table, rules, policies);
  }
}
