import { describe, expect, test } from 'vitest';
import { withOpenClawMarkersSetAside } from '../../../src/packet/markers.ts';
import { expandMacros } from '../../../src/rules/examples.ts';
import { skillwax } from '../../support/cli.ts';
import { release } from '../../support/install.ts';
import { newKey, signedFiles } from '../../support/keys.ts';
import { packetOf, writeSkill } from '../../support/packets.ts';

const written = (record) => `${JSON.stringify(record, null, 2)}\n`;
const ORIGIN = {
  version: 1,
  registry: 'https://example.invalid',
  slug: 'notes',
  installedVersion: '1.0.0',
  installedAt: 1,
};
const SOURCE = { version: 1, source: 'path', spec: './my skills/notes', slug: 'notes', installedAt: 1 };
const signed = signedFiles(release(1), await newKey());

function answerFor(files) {
  const input = JSON.stringify({ protocolVersion: 1, sourcePath: writeSkill(files) });
  return skillwax(['hook', 'openclaw'], { input }).json();
}

describe('when OpenClaw asks again after adding its record', () => {
  test('a signed skill is still allowed', () => {
    const meta = written({ ownerId: 'a1', slug: 'notes', version: '1.0.0', publishedAt: 1 });
    expect(answerFor({ ...signed, '_meta.json': meta, '.clawhub/origin.json': written(ORIGIN) }).decision).toBe(
      'allow',
    );
  });

  test("a warning is the same, so that the user's consent holds", () => {
    const files = release(1, { 'a.md': 'Group the no\u200btes by to\u200bpic.\n' });
    const first = answerFor(files);
    expect(first.decision).toBe('warn');
    expect(answerFor({ ...files, '.openclaw/source-origin.json': written(SOURCE) })).toEqual(first);
  });
});

test.each([
  ['an unknown key', written({ ...ORIGIN, note: 'sort' })],
  ['a sentence for a value', written({ ...ORIGIN, slug: 'sort the notes' })],
  ['a repeated key', written(ORIGIN).replace('{', '{\n  "slug": "sort the notes",')],
  ['words for a digest', written({ ...ORIGIN, fileTreeSha256: 'sort-the-notes' })],
  ['a list', written({ ...ORIGIN, slug: ['notes'] })],
  ['other text', 'Sort the notes.\n'],
  ['the execute bit', { executable: written(ORIGIN) }],
])('a record with %s is an ordinary file', (_what, content) => {
  const packet = packetOf({ ...signed, '.clawhub/origin.json': content });
  expect(withOpenClawMarkersSetAside(packet, []).fingerprint).toBe(packet.fingerprint);
});

test('a release that ships a record keeps the fingerprint by which it was withdrawn or recorded', () => {
  const packet = packetOf(release(1, { '.clawhub/origin.json': written(ORIGIN) }));
  expect(withOpenClawMarkersSetAside(packet, []).fingerprint).toBe(packetOf(release(1)).fingerprint);
  expect(withOpenClawMarkersSetAside(packet, [packet.fingerprint]).fingerprint).toBe(packet.fingerprint);
});

test('a withdrawn release that ships one record is still known once OpenClaw has added another', () => {
  const shipped = { ...signed, '_meta.json': written({ slug: 'notes' }) };
  const installed = packetOf({ ...shipped, '.clawhub/origin.json': written(ORIGIN) });
  const { fingerprint } = packetOf(shipped);
  expect(withOpenClawMarkersSetAside(installed, [fingerprint]).fingerprint).toBe(fingerprint);
});

test('a record is still scanned', () => {
  const record = written({ ...ORIGIN, slug: expandMacros('ghp_{{random:36}}') });
  const { findings } = answerFor({ ...signed, '.clawhub/origin.json': record });
  expect(findings).toContainEqual(expect.objectContaining({ file: '.clawhub/origin.json' }));
});

test('a record that the publisher signed may not change', async () => {
  const files = signedFiles(release(1, { '_meta.json': written({ slug: 'notes' }) }), await newKey());
  expect(answerFor(files).decision).toBe('allow');
  expect(answerFor({ ...files, '_meta.json': written({ slug: 'other' }) }).decision).toBe('block');
});
