import type { Command } from 'commander';
import { repeatable } from './terminal.ts';

/** `--trust`, `--root-cert` and `--screener-key`: for commands whose own `--key` is a private key. */
export function addTrustOptions(command: Command): Command {
  return command
    .option('--trust <file>', 'also trust the identities in this file (repeatable)', repeatable)
    .option('--root-cert <pem>', 'require a certificate chain to this root (repeatable)', repeatable)
    .option('--screener-key <pub>', 'trust screening records by this key (repeatable)', repeatable);
}

export function addVerifyOptions(command: Command): Command {
  command
    .option('--key <pub>', 'require this signer: a PEM or OpenSSH public key, as file or text (repeatable)', repeatable)
    .option('--key-id <id>', 'require the signer with this key id (repeatable)', repeatable);
  return addTrustOptions(command)
    .option(
      '--expect <fingerprint>',
      'require these exact files; they then need no trusted signer, unless you name one',
    )
    .option('--attestation <file>', 'screening records kept outside the packet (repeatable)', repeatable);
}
