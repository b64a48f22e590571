import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { toJson, visible } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import { SkillwaxError } from '../../model.ts';
import { nodeCrypto } from '../../node/keys/node-crypto.ts';
import { readPublicKeys } from '../../node/stores/trust/load-trust.ts';
import { readOfferedTrust } from '../../node/stores/trust/offered-trust.ts';
import { readTrustStore, trustStorePath, updateTrustStore } from '../../node/stores/trust/store.ts';
import { trustAgeText } from '../../report/verification-text.ts';
import { importLines, trustListing, trustListingLines } from '../../report/verification-trust.ts';
import { parseDigest } from '../../signing/expect.ts';
import { holdsKey, type Role } from '../../signing/trust.ts';
import { applyImport, planImport, removeIdentity, removeKey, revoke } from '../../signing/trust-changes.ts';
import { TOOL } from '../../tool.ts';
import { roleOption } from '../role-option.ts';
import { canPrompt, confirm, print, repeatable, tell } from '../terminal.ts';

interface AddFlags {
  name?: string;
  role?: Role[];
  yes?: boolean;
  acceptWithdrawals?: boolean;
}

export function define(command: Command): void {
  command.description('Manage the publishers and screeners that you trust. The store starts empty.');
  command
    .command('add')
    .description("Trust a file's identities. Add a publisher's newer file to rotate their key.")
    .argument('<file>', 'an identity or trust file; or, with --name, a public key or a root certificate')
    .option('--name <name>', 'your own name for the identity')
    .addOption(roleOption('what to trust it as'))
    .option('-y, --yes', 'do not ask')
    .option('--accept-withdrawals', "also take the file's withdrawn fingerprints, which can name anyone's release")
    .action(add);
  command
    .command('list')
    .description('Show identities, revoked keys and withdrawn fingerprints.')
    .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json']).default('text'))
    .action(list);
  command
    .command('remove')
    .description('Stop trusting an identity, or one of its keys. Revocations stay.')
    .argument('<name-or-key-id>')
    .action(remove);
  command
    .command('revoke')
    .description('Refuse, for good, everything that a key signed, or one release.')
    .argument('[key-id...]', 'key ids, or public key files')
    .option('--fingerprint <fingerprint>', 'withdraw the release with this fingerprint (repeatable)', repeatable)
    // Revoking never asks; scripts that pass --yes to every trust command still work.
    .addOption(new Option('--yes').hideHelp())
    .action(revokeNow);
}

async function add(path: string, flags: AddFlags): Promise<void> {
  const offered = readOfferedTrust(path, flags.name);
  const shown = planImport(readTrustStore(), offered, flags.role);
  for (const remark of [...shown.remarks, ...shown.skipped]) tell(remark);
  const lines = importLines(shown, nodeCrypto);
  if (lines.length > 0) {
    print(lines.join('\n'));
    await requireConsent(flags);
  }
  const withdraw = (await takesWithdrawals(shown.withdraw, flags)) ? shown.withdraw : [];
  if (lines.length + withdraw.length === 0) {
    print('The trust store is unchanged.');
    return;
  }
  await updateTrustStore((store) => {
    const plan = planImport(store, offered, flags.role);
    if (!flags.yes && importLines(plan, nodeCrypto).some((line) => !lines.includes(line))) {
      throw new SkillwaxError('refused', 'the trust store changed meanwhile, so nothing was added. Run this again');
    }
    return applyImport(store, { ...plan, withdraw });
  });
  print(`Saved in ${visible(trustStorePath())}`);
}

async function requireConsent({ yes }: AddFlags): Promise<void> {
  if (yes || (await confirm('Did these come from their owner, by another route than the download? Trust them?')))
    return;
  const remedy = canPrompt() ? '' : '. Compare the ids with those that their owner published, then pass --yes';
  throw new SkillwaxError('refused', `nothing was added${remedy}`);
}

async function takesWithdrawals(fingerprints: readonly string[], flags: AddFlags): Promise<boolean> {
  if (fingerprints.length === 0) return false;
  const releases = counted(fingerprints.length, 'release');
  print([`The file withdraws ${releases}, which may be anyone's:`, ...fingerprints].join('\n  '));
  if (flags.acceptWithdrawals || (await confirm(`Refuse ${releases} for good?`))) return true;
  tell('the withdrawals were not taken. To take them, pass --accept-withdrawals');
  return false;
}

function list({ format }: { format: string }): void {
  const listing = trustListing(readTrustStore(), nodeCrypto);
  if (format === 'json') {
    print(toJson({ schemaVersion: 1, tool: TOOL, path: trustStorePath(), ...listing }, 2));
    return;
  }
  const lines = trustListingLines(listing);
  const body = lines.length > 0 ? lines : ['You trust no one yet. Add a publisher with: skillwax trust add FILE'];
  print([...body, '', trustAgeText(listing.changedAt), `Store: ${visible(trustStorePath())}`].join('\n'));
}

async function remove(given: string): Promise<void> {
  const keyId = given.toLowerCase();
  await updateTrustStore((store) => {
    if (store.identities.some(({ name }) => name === given)) return removeIdentity(store, given);
    if (store.identities.some((identity) => holdsKey(identity, keyId))) return removeKey(store, keyId);
    throw new SkillwaxError('not-found', `no identity or key is called "${given}". See: skillwax trust list`);
  });
  print(`Removed ${visible(given)}. Skills already installed stay pinned to their keys; to refuse those, revoke.`);
}

async function revokeNow(given: string[], flags: { fingerprint?: string[] }): Promise<void> {
  const keys = given.flatMap((source) =>
    existsSync(source) ? readPublicKeys(source).map(({ id }) => id) : [parseDigest(source, 'a key id')],
  );
  const fingerprints = (flags.fingerprint ?? []).map((pasted) => parseDigest(pasted));
  if (keys.length + fingerprints.length === 0) throw new SkillwaxError('usage', 'give a key id, or --fingerprint');
  const { identities } = await updateTrustStore((store) => revoke(store, { keys, fingerprints }));
  for (const keyId of keys) {
    const holder = identities.find((identity) => holdsKey(identity, keyId));
    print(`Revoked key ${keyId}${holder ? ` of ${visible(holder.name)}` : ''}`);
    if (!holder) tell("no identity of yours has that key. If it is a release's fingerprint, pass it as --fingerprint");
  }
  for (const fingerprint of fingerprints) print(`Withdrew fingerprint ${fingerprint}`);
  print('To find installed skills that this affects, run: skillwax audit');
}
