import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { packageFile } from '../src/node/fs/package-root.ts';

const EVERYWHERE = ['model.ts', 'tool.ts', 'formats'];
/** What each part of the core may import, besides itself. Front ends and `node/` may import any of it. */
const CORE = {
  'model.ts': [],
  'tool.ts': [],
  formats: [],
  packet: [],
  rules: [],
  signing: ['packet'],
  inspect: ['packet', 'rules', 'signing'],
  judge: ['packet', 'rules', 'signing'],
  'scan.ts': ['packet', 'rules', 'inspect', 'judge'],
  'test-rules.ts': ['packet', 'rules', 'scan.ts'],
  check: ['packet', 'rules', 'signing', 'inspect', 'judge', 'scan.ts'],
  policy: ['packet', 'rules', 'signing', 'judge', 'scan.ts', 'check'],
  gate: ['packet', 'rules', 'signing', 'judge', 'scan.ts', 'policy'],
  report: ['packet', 'rules', 'signing', 'inspect', 'judge', 'check', 'policy', 'gate'],
};
const OUTER = { node: [], 'index.ts': ['node'], server: ['node'], web: ['node'], cli: ['node', 'server'] };

const sources = readdirSync(packageFile('src'), { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /(?<!\.d)\.tsx?$/.test(path))
  .map((path) => ({ path, layer: path.split('/')[0], text: readFileSync(packageFile('src', path), 'utf8') }));

it('imports only downwards', () => {
  const faults = sources.flatMap(({ path, layer, text }) => {
    const allowed = [layer, ...EVERYWHERE, ...(CORE[layer] ?? [...Object.keys(CORE), ...OUTER[layer]])];
    return Array.from(text.matchAll(/(?:from |import\()'(\.[^']+\.tsx?)'/g), ([, target]) =>
      posix.join(posix.dirname(path), target),
    )
      .filter((target) => !allowed.includes(target.split('/')[0]))
      .map((target) => `${path} imports ${target}`);
  });
  expect(sources.length).toBeGreaterThan(50);
  expect(faults).toEqual([]);
});

it('keeps I/O, the clock and chance out of the core', () => {
  const impure =
    /'node:|(?<![\w.'`"])(?:Buffer\.\w+\(|process\.(?:env|argv|std|cwd|exit)|fetch\(|Date\.now\(|new Date\(\)|performance\.now|Math\.random|setTimeout\()/;
  const code = (text) => text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*$/gm, '');
  expect(sources.filter(({ layer, text }) => layer in CORE && impure.test(code(text))).map(({ path }) => path)).toEqual(
    [],
  );
});
