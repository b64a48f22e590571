import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/node/fs/package-root.ts';
import { selfAllowlist } from '../../src/node/stores/load-rules.ts';
import { scanFiles } from '../support/scan.ts';

const prompts = readdirSync(packageFile('prompts')).map((name) => ({
  name,
  bytes: readFileSync(packageFile('prompts', name)),
}));

it('changes its words only with its version', () => {
  expect(prompts.map(({ name, bytes }) => [name, hash('sha256', bytes).slice(0, 16)])).toEqual([
    ['second-read.1.md', 'fbdbe0dae7ae59ea'],
  ]);
});

it('holds nothing that a copy in a skill could smuggle past the rules', async () => {
  for (const { name, bytes } of prompts) {
    expect((await scanFiles({ [name]: bytes })).findings).toEqual([]);
    expect(selfAllowlist().map(({ sha256 }) => sha256)).not.toContain(hash('sha256', bytes));
  }
  expect(selfAllowlist().map(({ rule }) => rule)).not.toContain('second-read.concern');
});
