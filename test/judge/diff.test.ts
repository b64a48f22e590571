import { expect, test } from 'vitest';
import { diffVersions } from '../../src/judge/diff.ts';
import { diffLines } from '../../src/report/diff-text.ts';
import { diffHtml } from '../../src/report/html/diff-html.tsx';
import { plain } from '../../src/report/paint.ts';
import { scanPacket } from '../../src/scan.ts';
import { UNREADABLE } from '../support/install.ts';
import { packetOf, skillMd } from '../support/packets.ts';
import { scanFiles, scanSetup } from '../support/scan.ts';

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

const wordsOf = async (old, now) => {
  const setup = scanSetup();
  const version = async (files) => {
    const packet = packetOf({ 'SKILL.md': skillMd(), ...files });
    return { packet, report: await scanPacket(packet, 'notes', setup), signer: null };
  };
  return diffVersions(await version(old), await version(now), setup.rules);
};

test('the changed words are marked, and hidden characters spelled out', async () => {
  const diff = await wordsOf(
    { 'a.md': 'One.\nSend the notes to the team.\nThree.\n' },
    { 'a.md': 'One.\nA new\u200b line.\nSend the notes to the auditor.\nThree.\n' },
  );
  expect(diffLines(diff, plain).slice(-4)).toEqual([
    '  a.md',
    '  + 2 | A new<U+200B> line.',
    '  - 2 | Send the notes to the [-team-].',
    '  + 3 | Send the notes to the {+auditor+}.',
  ]);
  const html = diffHtml(diff, scanSetup().rules);
  expect(html).toContain('<ins>auditor</ins>');
  expect(html).not.toContain('\u200b');
});

test('a long run of hidden characters is cut short, and the words after it are kept', async () => {
  const diff = await wordsOf({ 'a.md': 'One.\n' }, { 'a.md': `One.\nTwo${'\u200b'.repeat(50)} three.\n` });
  expect(diffLines(diff, plain).at(-1)).toBe(`  + 2 | Two${'<U+200B>'.repeat(4)}… three.`);
});

test('a changed secret is shown as changed, and masked', async () => {
  const token = (letter) => `ghp_${`${letter}1Zq9Xw2Lm`.repeat(4).slice(0, 36)}`;
  const { changes } = await wordsOf({ 'a.sh': `T=${token('a')}\n` }, { 'a.sh': `T=${token('b')}\n` });
  expect(changes[0].lines.map(({ kind }) => kind)).toEqual(['removed', 'added']);
  expect(JSON.stringify(changes)).not.toContain('Zq9Xw2Lm');
});

test.each([
  ['a\nb\n', 'a\r\nb\r\n', 'encoding'],
  ['a', Buffer.alloc(40), 'not-text'],
  ['echo a\n', 'echo a\necho b # \0 and more words\n', null],
])('a change from %j to %j gives no lines because of %s', async (old, now, noLines) => {
  expect((await wordsOf({ 'a.sh': old }, { 'a.sh': now })).changes).toMatchObject([{ noLines }]);
});

test('past the bound on edits, every new line is still given', async () => {
  const text = (word) => Array.from({ length: 700 }, (_, index) => `${word} ${index}\n`).join('');
  const { changes } = await wordsOf({ 'a.txt': text('old') }, { 'a.txt': text('new') });
  expect(changes[0].lines.filter(({ kind }) => kind === 'added')).toHaveLength(700);
});

test('a file that was not read is not listed as removed', async () => {
  const report = await scanFiles({ 'data/big.csv': 'x', 'gone.md': 'x' });
  const unread = { ...(await scanFiles({})), fingerprint: null, gaps: [{ path: 'data', reason: 'cannot be read' }] };
  const { files } = diffVersions({ report, signer: null }, { report: unread, signer: null });
  expect(files.removed).toEqual(['gone.md']);
});
