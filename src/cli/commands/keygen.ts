import { type Command, Option } from 'commander';
import { newKeyText } from '../../report/key-text.ts';
import { type KeygenOptions, keygen } from '../../workflows/publish/keygen.ts';
import { addPassphraseOption, loadSigner, newPassphrase, type PassphraseFlags } from '../key-options.ts';
import { roleOption } from '../role-option.ts';
import { print } from '../terminal.ts';

interface Flags extends KeygenOptions, PassphraseFlags {
  passphrase: boolean;
  oldPassphraseFile?: string;
}

export function define(command: Command): void {
  command
    .description('Make a signing key, its public key, and an identity file to hand to buyers.')
    .option('--name <name>', "your name or studio, as buyers know it (with --replaces, by default the old key's)")
    .requiredOption('--out <prefix>', 'write PREFIX.key, PREFIX.pub and PREFIX.identity.json')
    .addOption(
      new Option('--type <type>', 'p256 is for buyers who verify with model_signing')
        .choices(['ed25519', 'p256'])
        .default('ed25519'),
    )
    .addOption(roleOption('what the identity file asks to be trusted as, by default a publisher'))
    .option('--replaces <old-key>', 'keep this key in the new identity file, so that its releases still verify')
    .option('--leaked', 'with --replaces: revoke the old key instead, because someone else may have it')
    .option('--reason <text>', 'with --leaked: what buyers are told')
    .option('--old-passphrase-file <file>', "the old key's passphrase, where it differs from the new one")
    .addOption(new Option('--no-passphrase', 'leave the private key unencrypted').conflicts('passphraseFile'));
  addPassphraseOption(command).action(run);
}

async function run(flags: Flags): Promise<void> {
  const key = await keygen(flags, {
    openOldKey: (path) => loadSigner(path, { passphraseFile: flags.oldPassphraseFile ?? flags.passphraseFile }),
    newPassphrase: async () => (flags.passphrase ? newPassphrase(flags) : null),
  });
  print(newKeyText(key));
}
