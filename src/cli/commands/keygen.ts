import { type Command, Option } from 'commander';
import { visible } from '../../formats/visible.ts';
import { type KeygenOptions, keygen, type NewKey } from '../../workflows/publish/keygen.ts';
import { addPassphraseOption, loadSigner, newPassphrase, type PassphraseFlags } from '../key-options.ts';
import { roleOption } from '../role-option.ts';
import { onlyOnce } from '../scan-options.ts';
import { print } from '../terminal.ts';

interface Flags extends KeygenOptions, PassphraseFlags {
  passphrase: boolean;
  oldPassphraseFile?: string;
}

const FATES = {
  kept: 'It stays in the identity file, so your earlier releases still verify.',
  revoked: 'The identity file revokes it, with its own signature, which every buyer believes.',
  listed: 'The identity file revokes it. Without its private key that is unsigned, so buyers are asked first.',
};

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
    .option(
      '--replaces <old-key>',
      'keep this key in the new identity file, so that its releases still verify',
      onlyOnce,
    )
    .option('--leaked', 'with --replaces: revoke the old key instead, because someone else may have it')
    .option('--reason <text>', 'with --leaked: what buyers are told', onlyOnce)
    .option('--old-passphrase-file <file>', "the old key's passphrase, where it differs from the new one")
    .addOption(new Option('--no-passphrase', 'leave the private key unencrypted').conflicts('passphraseFile'));
  addPassphraseOption(command).action(run);
}

async function run(flags: Flags): Promise<void> {
  const key = await keygen(flags, {
    openOldKey: (path) => loadSigner(path, { passphraseFile: flags.oldPassphraseFile ?? flags.passphraseFile }),
    newPassphrase: async () => (flags.passphrase ? newPassphrase(flags) : null),
  });
  const { keyId, paths, isEncrypted, replaced } = key;
  const lines = [
    `Key id       ${keyId}`,
    `Private key  ${paths.privateKey} (${isEncrypted ? 'encrypted' : 'not encrypted'}). Back it up, and never share it.`,
    `Public key   ${paths.publicKey}`,
    `Identity     ${paths.identity}`,
    ...(replaced ? [`Old key      ${replaced.keyId}`, `             ${FATES[replaced.fate]}`] : []),
    '',
    ...nextSteps(key),
  ];
  print(lines.map(visible).join('\n'));
}

function nextSteps({ name, paths, replaced }: NewKey): string[] {
  if (!replaced)
    return ['Publish the identity file and the key id where buyers already know you, apart from your downloads.'];
  const steps = [
    `Take it into your own store: skillwax trust add ${paths.identity}`,
    `Write the file to publish, with your withdrawals: skillwax trust export "${name}" --out identity.json`,
    'Publish it in place of your identity file, and give the new key id where buyers already know you.',
    ...(replaced.fate === 'kept'
      ? []
      : [`Sign each current release again: skillwax sign RELEASE --key ${paths.privateKey}`]),
    'Tell buyers to run `skillwax trust update`, or `skillwax trust add` on the new file.',
  ];
  return steps.map((step, index) => `${index + 1}. ${step}`);
}
