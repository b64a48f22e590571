import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { visible } from '../src/formats/visible.ts';
import { readRuleFolder } from '../src/node/stores/load-rules.ts';
import { readExamples } from '../src/rules/examples.ts';
import { scanPacket } from '../src/scan.ts';
import { packetOf } from './support/packets.ts';
import { scanSetup } from './support/scan.ts';

const examples = readRuleFolder('patterns')
  .examples.flatMap(readExamples)
  .filter(({ archive, links }) => !archive && !links);
const attacks = fc.constantFrom(...examples.filter(({ mustMatch }) => mustMatch));
const scan = (files) => scanPacket(packetOf(Object.fromEntries(files), { folderName: 'example' }), '', scanSetup());
const blocks = ({ findings }) =>
  findings
    .filter(({ severity, kind }) => severity === 'block' && kind === 'security')
    .map(({ rule, path }) => `${rule} ${path}`);

describe('for any packet', () => {
  it('adding a file never removes a block', async () => {
    let seen = 0;
    const name = fc.constantFrom(
      'README.md',
      '.skillignore',
      '.gitignore',
      'allowlists/self.yaml',
      'docs/security.md',
      'tests/a.py',
      '.claude-plugin/plugin.json',
    );
    await fc.assert(
      fc.asyncProperty(
        attacks,
        fc.constantFrom(...examples),
        name,
        fc.boolean(),
        async ({ files }, other, path, copiesItself) => {
          fc.pre(!files.has(path));
          const before = blocks(await scan(files));
          const added = [...(copiesItself ? files : other.files).values()].at(-1) ?? '';
          expect(blocks(await scan([...files, [path, added]]))).toEqual(expect.arrayContaining(before));
          seen += before.length;
        },
      ),
      { seed: 3, numRuns: 250 },
    );
    expect(seen).toBeGreaterThan(20);
  });

  it('a reported position points at its excerpt', async () => {
    let seen = 0;
    const filler = fc.string({
      unit: fc.constantFrom('\n', '\r\n', '\u{1f600}', '\u00e9', '\u2026', '\t', ' '.repeat(30), 'word '),
      maxLength: 8,
    });
    await fc.assert(
      fc.asyncProperty(attacks, filler, async ({ files }, before) => {
        const texts = new Map(
          Array.from(files, ([path, bytes]) => [
            path,
            Buffer.from(bytes).toString().replace('\n---\n\n', `\n---\n\n${before} `),
          ]),
        );
        for (const { path, line, column, excerpt, highlight } of (await scan(texts)).findings) {
          // Up to where it is cut short or masked.
          const [shown] = excerpt.slice(highlight?.start, highlight?.end).split(/[…*]/);
          if (!texts.has(path) || shown === '' || /[\0\ufffd]/.test(texts.get(path))) continue;
          const source = [
            ...texts
              .get(path)
              .replace(/^\ufeff/, '')
              .split('\n')[line - 1],
          ]
            .slice(column - 1)
            .join('');
          expect(visible(source).slice(0, shown.length)).toBe(shown);
          seen++;
        }
      }),
      { seed: 4, numRuns: 300 },
    );
    expect(seen).toBeGreaterThan(200);
  });
});
