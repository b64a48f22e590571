import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { serialiseTrustFile } from '../../src/signing/trust-file.ts';
import { newUser, skillwax } from '../support/cli.ts';
import { newKey, signFolder } from '../support/keys.ts';
import { scratch, writeFiles, writeSkill } from '../support/packets.ts';
import { newSite, skillwaxAsync } from '../support/site.ts';

const old = await newKey('Studio');
const release = (version, key = old) => signFolder(writeSkill({ 'notes.md': `${version}\n` }), key, { version });
const [first, stolen] = [await release('1.0.0'), await release('99.0.0')];
const said = (status, stream, text) => ({ status, [stream]: expect.stringContaining(text) });

function people(extra = {}) {
  const cwd = scratch();
  const person =
    (env) =>
    (...args) =>
      skillwax(args, { cwd, env });
  const buyerEnv = { ...newUser(), ...extra };
  const [seller, buyer] = [person(newUser()), person(buyerEnv)];
  const skills = join(buyerEnv.HOME, '.claude', 'skills');
  return {
    cwd,
    seller,
    buyer,
    online: (...args) => skillwaxAsync(args, { cwd, env: buyerEnv }),
    install: (...args) => buyer('install', ...args, '--to', skills),
    replace: (key, ...flags) => seller('keygen', '--replaces', key, '--out', 'new', '--no-passphrase', ...flags),
  };
}

it('stops a leaked key for a buyer who only ever named it with --key', () => {
  const { seller, buyer, install, replace } = people();
  expect(install(first, '--key', old.pubFile).status).toBe(0);
  expect(install(stolen, '--dry-run').status).toBe(0);
  expect(replace(old.keyFile, '--leaked', '--reason', 'Laptop stolen').status).toBe(0);
  const fixed = writeSkill({ 'notes.md': 'Fixed.\n' });
  seller('sign', fixed, '--key', 'new.key', '--release', '1.0.1');

  // The revocation needs no consent. The successor does, since the thief could have written this same file.
  expect(buyer('trust', 'add', 'new.identity.json')).toMatchObject(said(1, 'stdout', `Revoked key ${old.keyId}`));
  const refused = install(stolen, '--key', old.pubFile, '--allow-unsigned', '--allow-signer-change');
  expect(refused).toMatchObject(said(1, 'stdout', 'Laptop stolen'));
  expect(buyer('audit')).toMatchObject(said(1, 'stdout', 'revoked'));
  expect(install(fixed).status).toBe(1);

  expect(buyer('trust', 'add', 'new.identity.json', '--yes')).toMatchObject(said(0, 'stderr', 'could then update it'));
  expect([install(fixed).status, buyer('audit').status, install(stolen).status]).toEqual([0, 0, 1]);
});

it('keeps earlier releases verifying after a plain rotation, in a file that version 1 reads', () => {
  const { cwd, buyer, replace } = people();
  replace(old.keyFile);
  expect(JSON.parse(readFileSync(join(cwd, 'new.identity.json'), 'utf8')).version).toBe(1);
  expect(buyer('trust', 'add', 'new.identity.json', '--yes').status).toBe(0);
  expect(buyer('verify', first)).toMatchObject(said(0, 'stdout', 'Signed by Studio'));
});

it('carries a revocation through the next rotation', () => {
  const { seller, buyer, replace } = people();
  replace(old.keyFile, '--leaked');
  seller('keygen', '--replaces', 'new.key', '--out', 'third', '--no-passphrase');
  buyer('trust', 'add', 'third.identity.json');
  expect(buyer('verify', stolen, '--key', old.pubFile)).toMatchObject(said(1, 'stdout', 'revoked'));
});

it('revokes a lost key from its public half, with consent', () => {
  const { buyer, replace } = people();
  replace(old.pubFile, '--leaked');
  buyer('trust', 'add', 'new.identity.json');
  expect(buyer('verify', first, '--key', old.pubFile).status).toBe(0);
  buyer('trust', 'add', 'new.identity.json', '--yes');
  expect(buyer('verify', first, '--key', old.pubFile).status).toBe(1);
});

it('does not exit 0 on a revocation that it may not take', async () => {
  const { cwd, buyer } = people();
  const stranger = await newKey('Stranger');
  writeFiles(cwd, {
    file: serialiseTrustFile({ ...stranger.trust, revoked: { keys: [old.keyId], fingerprints: [] } }),
  });
  expect(buyer('trust', 'add', 'file', '--yes')).toMatchObject(said(1, 'stderr', `trust revoke ${old.keyId}`));
});

it('brings withdrawals and a leak from an https address to an installed skill', async () => {
  const site = await newSite();
  const { cwd, seller, buyer, online, install, replace } = people(site.env);
  const publish = () => {
    expect(seller('trust', 'export', 'Studio', '--out', 'site.json').status).toBe(0);
    site.body = readFileSync(join(cwd, 'site.json'));
    return site.body;
  };
  seller('trust', 'add', old.identityFile, '--yes');
  const original = publish();
  expect(await skillwaxAsync(['trust', 'add', site.address, '--yes'], { env: newUser() })).toMatchObject(
    said(2, 'stderr', 'certificate'),
  );
  expect((await online('trust', 'add', site.address, '--yes')).status).toBe(0);
  expect(install(first).status).toBe(0);
  expect(await online('trust', 'update')).toMatchObject(said(0, 'stdout', 'unchanged'));

  seller('trust', 'revoke', '--fingerprint', seller('fingerprint', first).stdout, '--reason', 'Deletes drafts');
  publish();
  expect(await online('trust', 'update')).toMatchObject(said(0, 'stdout', 'Deletes drafts'));
  expect(buyer('audit')).toMatchObject(said(1, 'stdout', 'revoked'));
  expect(buyer('verify', first)).toMatchObject(said(1, 'stdout', 'Deletes drafts'));

  replace(old.keyFile, '--leaked');
  seller('trust', 'add', 'new.identity.json', '--yes');
  publish();
  const leak = await online('trust', 'update', '--format', 'json');
  expect([leak.status, ...leak.json().addresses]).toMatchObject([
    1,
    { status: 'needs-consent', addedKeys: [], revocations: [{ id: old.keyId, signedByKey: true }] },
  ]);
  expect(install(stolen).status).toBe(1);
  expect((await online('trust', 'update', '--yes', '--format', 'json')).json().addresses[0].addedKeys).toHaveLength(1);

  site.body = original;
  expect(await online('trust', 'update')).toMatchObject(said(1, 'stderr', 'stale'));
  site.body = null;
  expect(await online('trust', 'update')).toMatchObject(said(2, 'stderr', '503'));
  expect(install(stolen).status).toBe(1);
}, 120_000);
