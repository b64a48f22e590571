import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../src/packet/limits.ts';
import { withLinksCopied } from '../../../src/packet/links.ts';
import { sha256Hex } from '../../../src/packet/manifest.ts';
import { packetOf } from '../../support/packets.ts';

const FILES = { 'SKILL.md': 'Hi.\n', 'docs/a.md': 'A.\n', 'docs/deep/b.md': 'B.\n' };
const copied = (links, limits = {}) => {
  const entries = Object.fromEntries(Object.entries(links).map(([path, link]) => [path, { link }]));
  return withLinksCopied(packetOf({ ...FILES, ...entries }), { ...DEFAULT_LIMITS, ...limits }, sha256Hex).packet;
};

test.each([
  ['a file', { 'AGENTS.md': 'SKILL.md' }, { 'AGENTS.md': 'Hi.\n' }],
  ['a folder', { 'x/more': '../docs/' }, { 'x/more/a.md': 'A.\n', 'x/more/deep/b.md': 'B.\n' }],
  ['a link', { one: './two', two: 'docs/a.md' }, { one: 'A.\n', two: 'A.\n' }],
  ['the parent of a linked folder', { d: 'docs/deep', e: 'd/../a.md' }, { 'd/b.md': 'B.\n', e: 'A.\n' }],
])('a link to %s gives the packet that copies would', (_what, links, copies) => {
  expect(copied(links)).toEqual(packetOf({ ...FILES, ...copies }));
});

test.each(['/SKILL.md', '../notes/SKILL.md', 'docs/../../SKILL.md', 'missing', 'x', '.', '', 'SKILL.md/..', '.git'])(
  'a link to "%s" stays a link',
  (target) => expect(copied({ x: target })).toMatchObject({ fingerprint: null, flaws: [{ kind: 'link', path: 'x' }] }),
);

test('a link to a folder that holds a link out stays a link', () => {
  expect(copied({ x: 'docs', 'docs/out': '../..' }).flaws.map(({ path }) => path)).toEqual(['docs/out', 'x']);
});

test('copies count against the limits, however the links multiply', () => {
  expect(copied({ x: 'docs' }, { packetBytes: 12 })).toMatchObject({ fingerprint: null, gaps: [{ path: '.' }] });
  const doubling = Array.from({ length: 30 }, (_, level) =>
    ['a', 'b'].map((name) => [`l${level}/${name}`, level === 0 ? '../docs' : `../l${level - 1}`]),
  );
  expect(copied(Object.fromEntries(doubling.flat())).fingerprint).toBeNull();
});
