import { type Command, Option } from 'commander';
import { visible } from '../../formats/visible.ts';
import { SkillwaxError } from '../../model.ts';
import { generateKeyFiles, keyPaths, type NewKey, requirePlaceForKey } from '../../node/keys/key-files.ts';
import type { Role } from '../../signing/trust.ts';
import { identityNameFault } from '../../signing/trust-file.ts';
import { addPassphraseOption, newPassphrase, type PassphraseFlags } from '../key-options.ts';
import { roleOption } from '../role-option.ts';
import { print } from '../terminal.ts';

interface Flags extends PassphraseFlags {
  name: string;
  out: string;
  type: NewKey['type'];
  role?: Role[];
  passphrase: boolean;
}

export function define(command: Command): void {
  command
    .description('Make a signing key, its public key, and an identity file to hand to buyers.')
    .requiredOption('--name <name>', 'your name or studio, as buyers know it')
    .requiredOption('--out <prefix>', 'write PREFIX.key, PREFIX.pub and PREFIX.identity.json')
    .addOption(
      new Option('--type <type>', 'p256 is for buyers who verify with model_signing')
        .choices(['ed25519', 'p256'])
        .default('ed25519'),
    )
    .addOption(roleOption('what the identity file asks to be trusted as, by default a publisher'))
    .addOption(new Option('--no-passphrase', 'leave the private key unencrypted').conflicts('passphraseFile'));
  addPassphraseOption(command).action(run);
}

async function run(flags: Flags): Promise<void> {
  const { out, type, role: roles = ['publisher'] } = flags;
  const name = flags.name.trim();
  const fault = identityNameFault(name);
  if (fault) throw new SkillwaxError('usage', fault);
  if (/(?:^|[\\/])\.{0,2}$/.test(out)) {
    throw new SkillwaxError('usage', '--out needs a start for the file names, such as keys/studio');
  }
  const paths = keyPaths(out);
  requirePlaceForKey(paths);
  const passphrase = flags.passphrase ? await newPassphrase(flags) : null;
  const { id } = await generateKeyFiles(paths, { name, roles, type, passphrase });
  const protection = passphrase === null ? 'not encrypted' : 'encrypted';
  const lines = [
    `Key id       ${id}`,
    `Private key  ${paths.privateKey} (${protection}). Back it up, and never share it.`,
    `Public key   ${paths.publicKey}`,
    `Identity     ${paths.identity}`,
    '',
    'Publish the identity file and the key id where buyers already know you, apart from your downloads.',
  ];
  print(lines.map(visible).join('\n'));
}
