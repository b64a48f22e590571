import type { Command } from 'commander';
import { readNamedFile } from '../node/files.ts';
import { nodeCrypto } from '../node/keys/node-crypto.ts';
import { loadTrust, type TrustSources } from '../node/trust/load-trust.ts';
import { parseDigest } from '../signing/expect.ts';
import type { VerifyOptions } from '../signing/verify.ts';
import { repeatable } from './terminal.ts';

export interface VerifyFlags extends TrustSources {
  expect?: string | undefined;
  attestation?: readonly string[] | undefined;
}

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
    .option('--expect <fingerprint>', 'require these exact files')
    .option('--attestation <file>', 'screening records kept outside the packet (repeatable)', repeatable);
}

/** Reads the trust store and every file that the flags name. The caller adds a `pin`. */
export function verifyOptionsFrom(flags: VerifyFlags): VerifyOptions {
  return {
    expect: flags.expect === undefined ? undefined : parseDigest(flags.expect),
    trust: loadTrust(flags),
    attestations: flags.attestation?.map((path) => readNamedFile(path, 'the screening records')),
    now: new Date(),
    crypto: nodeCrypto,
  };
}
