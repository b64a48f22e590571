import { expect, it } from 'vitest';
import { compareManifest } from '../../src/signing/compare.ts';
import { packetOf, skillMd } from '../support/packets.ts';
import { FILES, without } from './verifying.ts';

const crlf = { ...FILES, 'notes.md': 'one\r\ntwo\r\n' };
const cache = 'scripts/__pycache__/run.cpython-312.pyc';
const withOrigin = skillMd(undefined, { extra: 'metadata:\n  github-tree-sha: abc\n' });

it.each([
  ['line ends made CRLF', FILES, crlf, { 'line-ends': ['notes.md'] }],
  ['line ends made LF', crlf, FILES, { 'line-ends': ['notes.md'] }],
  ['an edit hidden among new line ends', FILES, { ...FILES, 'notes.md': 'one\r\ntoo\r\n' }, {}],
  ['a bytecode cache', FILES, { ...FILES, [cache]: 'x', 'extra.py': '' }, { bytecode: [cache] }],
  ['a script in a cache folder', FILES, { ...FILES, '__pycache__/run.py': '' }, {}],
  ['a dropped file', { ...FILES, 'a/metadata.json': '{}' }, FILES, { 'installer-dropped': ['a/metadata.json'] }],
  ['a deleted script', FILES, without(FILES, 'scripts/run.sh'), {}],
  ["a store's bookkeeping", FILES, { ...FILES, '_meta.json': '{}' }, { 'installer-added': ['_meta.json'] }],
  ['rewritten frontmatter', FILES, { ...FILES, 'SKILL.md': withOrigin }, { 'installer-rewrote': ['SKILL.md'] }],
])('%s is a change, with only the causes that show', (_, before, after, causes) => {
  const { changed, likelyCauses } = compareManifest(packetOf(before).files, packetOf(after));
  expect(changed).toBe(true);
  expect(Object.fromEntries(likelyCauses.map(({ cause, paths }) => [cause, paths]))).toEqual(causes);
});

it('finds no change in the same files', () => {
  expect(compareManifest(packetOf(FILES).files, packetOf(FILES)).changed).toBe(false);
});
