import { describe, expect, test } from 'vitest';
import { withOpenClawMarkersSetAside } from '../../../src/packet/markers.ts';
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
