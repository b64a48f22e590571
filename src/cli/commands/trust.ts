import { type Command, Option } from 'commander';
import { toJson, visible } from '../../formats/visible.ts';
import { nodeCrypto } from '../../node/keys/node-crypto.ts';
import { shownUrl } from '../../node/sources/address.ts';
import { readTrustStore, trustStorePath } from '../../node/stores/trust/store.ts';
import { importedJson, importedLines, problemLines } from '../../report/trust-changes.ts';
import { trustListing } from '../../report/trust-listing.ts';
import {
  exportedText,
  NOTHING_FOLLOWED,
  removedText,
  revokedText,
  storeText,
  strayKeyRemarks,
} from '../../report/trust-text.ts';
import type { Imported } from '../../signing/trust-offer.ts';
import { TOOL } from '../../tool.ts';
import { type AddOptions, addressesFor, addTrust, updateFrom } from '../../workflows/trust/add-and-update.ts';
import { removeTrust, revokeTrust } from '../../workflows/trust/edit-trust.ts';
import { exportTrust } from '../../workflows/trust/export-trust.ts';
import { formatOption } from '../format-option.ts';
import { addPassphraseOption, loadSigner, type PassphraseFlags } from '../key-options.ts';
import { wholeNumber } from '../numbers.ts';
import { checkWritable, isStdout } from '../output.ts';
import { roleOption } from '../role-option.ts';
import { print, repeatable, tell } from '../terminal.ts';
import { type ConsentFlags, consentFrom } from '../trust-consent.ts';

type ImportFlags = AddOptions & ConsentFlags;

export function define(command: Command): void {
  command.description('Manage the publishers and screeners that you trust. The store starts empty.');
  addImportOptions(command.command('add'))
    .summary('trust a publisher or a marketplace')
    .description("Trust a file's identities, and take its revocations. An address is remembered for `trust update`.")
    .argument('<file-or-address>', 'an identity or trust file; or, with --name, a public key or a root certificate')
    .option('--name <name>', 'your own name for the identity')
    .addOption(roleOption('what to trust it as'))
    .action(add);
  addImportOptions(command.command('update'))
    .summary('hear of revoked keys and new ones')
    .description('Fetch the addresses that you follow again. Revocations apply at once, and new keys need consent.')
    .argument('[name-or-address...]', 'only these')
    .addOption(formatOption())
    .action(update);
  command
    .command('list')
    .summary('show whom you trust')
    .description('Show identities, followed addresses, revoked keys and withdrawn releases.')
    .addOption(formatOption())
    .action(list);
  command
    .command('remove')
    .summary('stop trusting or following')
    .description('Stop trusting an identity or one of its keys, or stop following an address. Revocations stay.')
    .argument('<name-key-id-or-address>', 'as `trust list` shows it')
    .action(remove);
  addPassphraseOption(command.command('revoke'))
    .summary('refuse a key or a release for good')
    .description('Refuse, for good, everything that a key signed, or one release.')
    .argument('[key...]', 'key ids or key files. Your own private key signs its revocation, so that anyone believes it')
    .option('--fingerprint <fingerprint>', 'withdraw the release with this fingerprint (repeatable)', repeatable)
    .option('--reason <text>', 'why, for those who are refused it')
    // Revoking never asks; scripts that pass --yes to every trust command still work.
    .addOption(new Option('--yes').hideHelp())
    .action(revoke);
  command
    .command('export')
    .summary('write the file to publish')
    .description('Write the file to publish: identities, with their revoked keys and your withdrawals.')
    .argument('[name...]', 'only these identities (default: all)')
    .option('-o, --out <file>', 'write to this file (default: print it)')
    .action(exportFile);
}

function addImportOptions(command: Command): Command {
  return command
    .option('-y, --yes', 'trust new keys without asking')
    .option('--accept-withdrawals', 'refuse each release that the file withdraws, whoever signed it')
    .option('--timeout <seconds>', 'the longest to wait for an address', wholeNumber(1, 3600), 30);
}

async function add(typed: string, flags: ImportFlags): Promise<void> {
  const imported = await addTrust(typed, flags, consentFrom(flags));
  showImported(imported);
  process.exitCode = exitCodeOf(imported);
}

async function update(wanted: string[], flags: ImportFlags): Promise<void> {
  const isText = flags.format === 'text';
  const results = new Map<string, Imported>();
  for (const address of addressesFor(wanted)) {
    if (isText) print(visible(shownUrl(address)));
    const imported = await updateFrom(address, flags.timeout, consentFrom(flags));
    if (isText) showImported(imported);
    results.set(address, imported);
  }
  process.exitCode = Math.max(0, ...[...results.values()].map(exitCodeOf));
  const addresses = Array.from(results, ([address, imported]) => importedJson(address, imported));
  if (!isText) print(toJson({ schemaVersion: 1, tool: TOOL, addresses }, 2));
  else if (results.size === 0) print(NOTHING_FOLLOWED);
}

function showImported(imported: Imported): void {
  const lines = importedLines(imported, readTrustStore(), trustStorePath());
  if (lines.length > 0) print(lines.join('\n'));
  for (const problem of problemLines(imported)) tell(problem);
}

function exitCodeOf(imported: Imported): number {
  if (imported.status === 'failed') return 2;
  return problemLines(imported).length > 0 ? 1 : 0;
}

function list({ format }: { format: string }): void {
  const path = trustStorePath();
  const listing = trustListing(readTrustStore(), nodeCrypto, new Date());
  print(format === 'json' ? toJson({ schemaVersion: 1, tool: TOOL, path, ...listing }, 2) : storeText(listing, path));
}

async function remove(given: string): Promise<void> {
  const kind = await removeTrust(given);
  print(removedText(kind, kind === 'address' ? shownUrl(given) : given));
}

async function revoke(
  keys: string[],
  flags: PassphraseFlags & { fingerprint?: string[]; reason?: string },
): Promise<void> {
  const { revoked, store } = await revokeTrust({
    keys,
    fingerprints: flags.fingerprint ?? [],
    reason: flags.reason,
    openKey: (path) => loadSigner(path, flags),
  });
  print(revokedText(revoked, store));
  for (const remark of strayKeyRemarks(revoked, store)) tell(remark);
}

function exportFile(names: string[], { out }: { out?: string }): void {
  if (!isStdout(out)) checkWritable(out, [trustStorePath()]);
  const { file, text, remarks } = exportTrust(names, isStdout(out) ? undefined : out);
  for (const remark of remarks) tell(remark);
  print(isStdout(out) ? text : exportedText(trustListing(file, nodeCrypto, new Date()), out));
}
