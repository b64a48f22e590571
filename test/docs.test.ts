import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { packageFile } from '../src/node/fs/package-root.ts';
import { skillMd } from './support/packets.ts';
import { scanFiles } from './support/scan.ts';

const guides = readdirSync(packageFile('docs'), { recursive: true }).filter((path) => path.endsWith('.md'));
const pages = [
  packageFile('README.md'),
  packageFile('SECURITY.md'),
  ...guides.map((path) => packageFile('docs', path)),
];

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^ *(`{3,})[\s\S]*?^ *\1/gm, '');
const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

it('has no link to a missing page or heading', () => {
  const broken = pages.flatMap((page) =>
    Array.from(
      proseOf(page)
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!https?:)([^)\s]+)\)/g),
      ([, link]) => link,
    )
      .filter((link) => !leadsSomewhere(page, link))
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it.each(['README.md', 'SECURITY.md'])('%s ships in the package, so a skill that bundles it passes', async (page) => {
  const { verdict } = await scanFiles({ 'SKILL.md': skillMd(), [page]: readFileSync(packageFile(page), 'utf8') });
  expect(verdict).toBe('nothing-known-found');
});
