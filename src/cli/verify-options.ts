import type { Command } from 'commander';
import { inGroup } from './help-group.ts';
import { repeatable } from './terminal.ts';

const HEADING = 'Signatures and trust:';

/** `--trust`, `--root-cert` and `--screener-key`: for commands whose own `--key` is a private key. */
export function addTrustOptions(command: Command): Command {
  return inGroup(command, HEADING, () =>
    command
      .option('--trust <file>', 'also trust those in this identity file, for this call (repeatable)', repeatable)
      .option('--root-cert <pem>', 'require a certificate chain to this root (repeatable)', repeatable)
      .option('--screener-key <pub>', "trust a marketplace's screening records by this key (repeatable)", repeatable),
  );
}

export function addVerifyOptions(command: Command): Command {
  return inGroup(command, HEADING, () => {
    command
      .option(
        '--expect <fingerprint>',
        'require these exact files; they then need no trusted signer, unless you name one',
      )
      .option('--key <pub>', "require this signer: a .pub or identity file, or a key's text (repeatable)", repeatable)
      .option('--key-id <id>', 'require the signer with this key id (repeatable)', repeatable);
    addTrustOptions(command).option(
      '--attestation <file>',
      'screening records kept outside the packet (repeatable)',
      repeatable,
    );
  });
}
