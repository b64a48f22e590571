import type { Command } from 'commander';
import type { GateInputs } from '../workflows/gate/gate.ts';
import { addPassphraseOption, type PassphraseFlags } from './key-options.ts';
import { addScanOptions } from './scan-options.ts';
import { addTrustOptions } from './verify-options.ts';

export interface GateFlags extends GateInputs, PassphraseFlags {
  key?: string | undefined;
}

/** What `gate` and `serve` share. */
export function addGateOptions(command: Command): Command {
  addScanOptions(addTrustOptions(command));
  return addPassphraseOption(command.option('--key <file>', 'countersign what is accepted with this private key'));
}
