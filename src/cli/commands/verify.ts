import { type Command, Option } from 'commander';
import { toJson } from '../../formats/visible.ts';
import { SkillwaxError } from '../../model.ts';
import { findPackets } from '../../node/find-packets.ts';
import { acceptedPin, readLock } from '../../node/lock/store.ts';
import { readPacket } from '../../node/read-packet.ts';
import { trustAgeText, verificationSummary, verificationText } from '../../report/verification-text.ts';
import { passes, type State } from '../../signing/verification.ts';
import { verifyPacket } from '../../signing/verify.ts';
import { TOOL } from '../../tool.ts';
import { paintFor, print } from '../terminal.ts';
import { addVerifyOptions, type VerifyFlags, verifyOptionsFrom } from '../verify-options.ts';

interface Flags extends VerifyFlags {
  format: 'text' | 'json' | 'jsonl';
}

export function define(command: Command): void {
  command
    .description('Check who signed each packet, whether its files have changed since, and who screened it.')
    .argument('<target...>', 'skills, plugins, archives, or folders to search for them');
  addVerifyOptions(command)
    .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json', 'jsonl']).default('text'))
    .action(run);
}

async function run(targets: string[], flags: Flags): Promise<void> {
  const options = verifyOptionsFrom(flags);
  const { paths, filesOutside } = await findPackets(targets);
  if (options.expect && paths.length > 1) {
    throw new SkillwaxError('usage', `--expect is one packet's fingerprint, and ${paths.length} packets were found`);
  }
  const lock = readLock();
  const head = { schemaVersion: 1, tool: TOOL, trustChangedAt: options.trust?.changedAt ?? null };
  const packets: object[] = [];
  const states: State[] = [];
  for (const target of paths) {
    const verification = verifyPacket(await readPacket(target), { ...options, pin: acceptedPin(lock, target) });
    if (!passes(verification)) process.exitCode = 1;
    states.push(verification.state);
    if (flags.format === 'json') packets.push({ target, ...verification });
    if (flags.format === 'jsonl') print(toJson({ ...head, target, ...verification }));
    if (flags.format === 'text') print(`${verificationText(target, verification, paintFor())}\n\n`);
  }
  if (flags.format === 'json') print(toJson({ ...head, packets, filesOutsidePackets: filesOutside }, 2));
  if (flags.format !== 'text') return;
  if (paths.length > 1 || filesOutside > 0) print(verificationSummary(states, filesOutside));
  print(paintFor()('dim', trustAgeText(head.trustChangedAt)));
}
