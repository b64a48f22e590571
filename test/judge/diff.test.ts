import { expect, test } from 'vitest';
import { diffVersions } from '../../src/judge/diff.ts';
import { UNREADABLE } from '../support/install.ts';
import { skillMd } from '../support/packets.ts';
import { scanFiles } from '../support/scan.ts';

const diffOf = async (old, now, [oldSigner, newSigner] = [null, null]) =>
  diffVersions(
    { report: await scanFiles(old), signer: oldSigner },
    { report: await scanFiles(now), signer: newSigner },
  );
const calls = (...hosts) => ({
  'get.sh': hosts.map((host) => `curl -O https://${host}.example.invalid/data.json\n`).join(''),
});
const HIDDEN = 'Group the no\u200btes by to\u200bpic.\n\n';

test('the same files are identical', async () => {
  expect((await diffOf(calls('a'), calls('a'))).identical).toBe(true);
});

test('one new host stands out among hosts that only moved', async () => {
  const { capabilities, files } = await diffOf(
    { ...calls('a', 'b', 'c'), 'old.md': 'x' },
    { ...calls('d', 'c', 'a'), 'new.md': 'x' },
  );
  expect(capabilities.new).toEqual([{ id: 'network.host', value: 'd.example.invalid', path: 'get.sh', line: 1 }]);
  expect(capabilities.gone.map(({ value }) => value)).toEqual(['b.example.invalid']);
  expect(files).toEqual({ modified: ['get.sh'], added: ['new.md'], removed: ['old.md'] });
});

test('a finding that moved is not new, and a second copy of it is', async () => {
  const skill = (body) => ({ 'SKILL.md': skillMd(body) });
  expect((await diffOf(skill(HIDDEN), skill(`A new line.\n\n${HIDDEN}`))).findings).toEqual({ new: [], gone: [] });
  const once = (await scanFiles(skill(HIDDEN))).findings.length;
  expect(once).toBeGreaterThan(0);
  expect((await diffOf(skill(HIDDEN), skill(HIDDEN.repeat(2)))).findings.new.length).toBeGreaterThanOrEqual(once);
  expect((await diffOf(skill(HIDDEN), {})).findings.gone).toHaveLength(once);
});

test.each([
  [{ keyId: 'a', name: null }, { keyId: 'b', name: null }, true],
  [{ keyId: 'a', name: 'Studio' }, null, true],
  [{ keyId: 'a', name: 'Studio' }, { keyId: 'b', name: 'Studio' }, false],
])('signer %j to %j is a change: %s', async (old, now, changed) => {
  expect(await diffOf({}, {}, [old, now])).toMatchObject({ signer: { changed }, identical: !changed });
});

test('what could not be read is never called identical', async () => {
  expect((await diffOf(UNREADABLE, UNREADABLE)).identical).toBe(false);
});
