import { createPrivateKey, hash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { skillwax } from '../support/cli.ts';
import { scratch, writeFiles, writeSkill } from '../support/packets.ts';

const keygen = (cwd, args = [], env = {}) =>
  skillwax(['keygen', '--name', 'Studio', '--out', 'me', ...args], { cwd, env });

it('writes an encrypted private key for its owner alone, a public key and an identity', () => {
  const folder = scratch();
  const { status, stdout } = keygen(folder, [], { SKILLWAX_PASSPHRASE: 'open sesame' });
  const [key, pub, identity] = ['key', 'pub', 'identity.json'].map((end) =>
    readFileSync(join(folder, `me.${end}`), 'utf8'),
  );
  expect(status).toBe(0);
  expect(stdout).toContain(hash('sha256', pub));
  expect(key).toContain('ENCRYPTED');
  expect(createPrivateKey({ key, passphrase: 'open sesame' }).asymmetricKeyType).toBe('ed25519');
  expect(statSync(join(folder, 'me.key')).mode & 0o777).toBe(0o600);
  expect(JSON.parse(identity).identities).toEqual([{ name: 'Studio', roles: ['publisher'], keys: [pub], roots: [] }]);
});

it('takes a passphrase from a file saved on Windows, a key type and a role', () => {
  const folder = writeFiles(scratch(), { phrase: '\ufeffopen sesame\r\n' });
  expect(keygen(folder, ['--passphrase-file', 'phrase', '--type', 'p256', '--role', 'screener']).status).toBe(0);
  const key = createPrivateKey({ key: readFileSync(join(folder, 'me.key')), passphrase: 'open sesame' });
  expect(key.asymmetricKeyDetails.namedCurve).toBe('prime256v1');
  expect(JSON.parse(readFileSync(join(folder, 'me.identity.json'), 'utf8')).identities[0].roles).toEqual(['screener']);
});

it('writes no unencrypted key unasked, and names the flag', () => {
  const folder = scratch();
  expect(keygen(folder, [], { SKILLWAX_PASSPHRASE: '' })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--no-passphrase'),
  });
  expect(readdirSync(folder)).toEqual([]);
});

it.each(['me.key', 'me.identity.json'])('writes nothing when %s exists', (name) => {
  const folder = writeFiles(scratch(), { [name]: 'mine' });
  expect(keygen(folder, ['--no-passphrase']).status).toBe(2);
  expect([readdirSync(folder), readFileSync(join(folder, name), 'utf8')]).toEqual([[name], 'mine']);
});

it('puts no key inside a skill', () => {
  const { status, stderr } = keygen(join(writeSkill({ 'scripts/a.sh': '' }), 'scripts'), ['--no-passphrase']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('would ship with the skill')]);
});
