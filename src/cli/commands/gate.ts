import { type Command, Option } from 'commander';
import { SkillwaxError } from '../../model.ts';
import { GateTable } from '../../report/gate-table.ts';
import { loadGate } from '../../workflows/gate/gate.ts';
import { type Gated, type GateTargetOptions, gateTargets } from '../../workflows/gate/gate-targets.ts';
import { formatOption } from '../format-option.ts';
import { addGateOptions, type GateFlags } from '../gate-options.ts';
import { GATE_FORMATS, type GateFormat, type GatePrinter, gatePrinter } from '../gate-printer.ts';
import { loadSigner } from '../key-options.ts';
import { checkWritable, openOutput } from '../output.ts';
import { Progress } from '../progress.ts';
import { addSourceOptions } from '../source-options.ts';
import { paintFor, repeatable, tell } from '../terminal.ts';

interface Flags extends GateFlags, Omit<GateTargetOptions, 'signer'> {
  inPlace?: boolean;
  format: GateFormat;
  verbose?: boolean;
}

export function define(command: Command): void {
  command
    .description(
      'Verify and scan each packet, and decide: accept, review or reject. It exits 0 only if all are accepted.',
    )
    .argument('<target...>', 'archives, skills, plugins, marketplace repositories, or git or https URLs')
    .option('--previous <target>', 'the version that this one would replace, or the older revision of a repository')
    .addOption(
      new Option('--since <commit>', 'gate only what has changed in a git folder since then').conflicts('previous'),
    );
  addGateOptions(addSourceOptions(command))
    .option('--attestation <file>', 'screening records kept outside the packet (repeatable)', repeatable)
    .option(
      '-o, --out <path>',
      'with --key, write the countersigned copy: a .skill, .zip or .tar.gz, or FOLDER/ for many',
    )
    .addOption(new Option('--in-place', "with --key, add each record to its packet's own folder").conflicts('out'))
    .addOption(formatOption(GATE_FORMATS))
    .option('-v, --verbose', 'in text, list every packet, capability, gap, allowed finding and changed line')
    .action(run);
}

async function run(typed: string[], flags: Flags): Promise<void> {
  await checkCopyOptions(typed, flags);
  const gate = await loadGate(flags);
  const signer = flags.key === undefined ? undefined : await loadSigner(flags.key, flags);
  const output = openOutput(undefined, []);
  const decisions = new GateTable();
  let view: { printer: GatePrinter; progress: Progress; isSingle: boolean } | undefined;
  let done = 0;
  const untouched = await gateTargets(typed, { ...flags, signer }, gate, {
    async begin(total, isSingle) {
      const text = { paint: paintFor(), verbose: flags.verbose };
      view = {
        printer: await gatePrinter(flags.format, isSingle, gate.setup, text),
        progress: new Progress(total),
        isSingle,
      };
    },
    async decided(gated) {
      view?.progress.clear();
      if (gated && view) {
        decisions.add(gated.result);
        await output.write(view.printer.packet(gated.result));
        if (signer) remarkOnCopy(gated, view.isSingle ? flags.out : undefined);
      }
      view?.progress.update(++done);
    },
  });
  process.exitCode = decisions.decision === 'accept' ? 0 : 1;
  await output.write(view?.printer.end(decisions, untouched) ?? '');
  if (flags.format === 'jsonl' && !view?.isSingle) tell(decisions.table(untouched).summary);
}

async function checkCopyOptions(typed: string[], { key, out, inPlace, previous }: Flags): Promise<void> {
  if ((key === undefined) !== (out === undefined && !inPlace)) {
    throw new SkillwaxError(
      'usage',
      "--key and --out go together: the screener's private key, and the copy to write. --in-place can stand for --out",
    );
  }
  if (out === undefined || (await import('../../workflows/gate/countersigning.ts')).isFolderPath(out)) return;
  checkWritable(out, [...typed, previous ?? '']);
}

function remarkOnCopy({ written: [path, beside] }: Gated, onlyOut: string | undefined): void {
  if (beside)
    tell(`wrote ${path}. Another tool signed it, so its screening record is outside: pass --attestation ${beside}`);
  else if (path) tell(`wrote the ${path.endsWith('.jsonl') ? 'screening record' : 'countersigned copy'} ${path}`);
  else if (onlyOut) tell(`not countersigned: ${onlyOut} was not written`);
}
