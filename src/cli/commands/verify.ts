import type { Command } from 'commander';
import { toJson } from '../../formats/visible.ts';
import { loadVerifyOptions, type VerifyInputs } from '../../node/stores/trust/load-trust.ts';
import { claimText } from '../../report/tested-on.ts';
import { staleLines } from '../../report/trust-listing.ts';
import { trustAgeText, verificationSummary, verificationText, vouchingAdvice } from '../../report/verification-text.ts';
import { NO_TRUST } from '../../signing/trust.ts';
import { verifyHead, verifyTargets } from '../../workflows/verify/verify-targets.ts';
import { addFormatOption, type FormatFlag } from '../run-each.ts';
import { paintFor, print } from '../terminal.ts';
import { addVerifyOptions } from '../verify-options.ts';

type Flags = VerifyInputs & FormatFlag;

export function define(command: Command): void {
  command
    .description('Check who signed each packet, whether its files have changed since, and who screened it.')
    .argument('<target...>', 'skills, plugins, archives, or folders to search for them');
  addFormatOption(addVerifyOptions(command)).action(run);
}

async function run(targets: string[], { format, ...inputs }: Flags): Promise<void> {
  const options = loadVerifyOptions(inputs);
  const result = await verifyTargets(targets, options, (packet) => {
    if (!packet.passed) process.exitCode = 1;
    if (format === 'jsonl') print(toJson({ ...verifyHead(options), ...packet }));
    if (format !== 'text') return;
    print(`${verificationText(packet.target, packet, paintFor())}\n\n`);
    if (packet.testedOn) print(`${claimText(packet.testedOn)}\n\n`);
  });
  if (format === 'json') print(toJson(result, 2));
  if (format !== 'text') return;
  const states = result.packets.map(({ state }) => state);
  const outside = result.filesOutsidePackets;
  if (states.length > 1 || outside > 0) print(verificationSummary(states, outside));
  for (const line of vouchingAdvice(result.packets)) print(line);
  print(paintFor()('dim', trustAgeText(result.trustChangedAt)));
  for (const line of staleLines(options.trust ?? NO_TRUST, options.now)) print(line);
}
