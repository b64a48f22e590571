import { readdirSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { packageFile } from '../src/node/fs/package-root.ts';

/** The table of docs/architecture.md. A part may import those in its own row and in the rows above it. */
const CORE = [
  ['model.ts', 'tool.ts', 'formats'],
  ['packet', 'archive', 'pdf'],
  ['match', 'rules'],
  ['signing'],
  ['inspect', 'judge', 'lineage', 'second-read'],
  ['check', 'policy', 'scan.ts'],
  ['decide'],
  ['trial'],
  ['report'],
];
const ROWS = [...CORE, ['node'], ['workflows'], ['index.ts', 'cli', 'server', 'workers', 'web']];
/** What the rows alone would allow. */
const FORBIDDEN = {
  signing: ['match', 'rules'],
  inspect: ['judge', 'lineage', 'second-read'],
  judge: ['inspect', 'lineage', 'second-read'],
  check: ['scan.ts'],
  policy: ['scan.ts'],
  node: ['scan.ts', 'report'],
  web: ['node', 'workflows', 'cli', 'server', 'workers'],
};

const partOf = (path) => path.split('/')[0];
const rowOf = (path) => ROWS.findIndex((row) => row.includes(partOf(path)));
const sources = readdirSync(packageFile('src'), { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /(?<!\.d)\.tsx?$/.test(path))
  .map((path) => {
    const code = readFileSync(packageFile('src', path), 'utf8').replace(/^\s*\/\*[\s\S]*?\*\/|^\s*\/\/.*$/gm, '');
    const named = Array.from(
      code.matchAll(/(?:^(?:import|export|\}) [^'\n]*?\bfrom |^import |\bimport\()'([^']+)'/gm),
      ([, name]) => name,
    );
    const imports = named.filter((name) => name.startsWith('.')).map((name) => posix.join(posix.dirname(path), name));
    return {
      path,
      code,
      imports: imports.filter((name) => /\.tsx?$/.test(name)),
      libraries: named.filter((name) => !name.startsWith('.')),
    };
  });
const edges = sources.flatMap(({ path, imports }) => imports.map((target) => [path, target]));
const shown = (faults) => faults.map(([path, target]) => `${path} imports ${target}`);

it('has a row for every part', () => {
  expect(edges.length).toBeGreaterThan(1000);
  expect(sources.map(({ path }) => path).filter((path) => rowOf(path) < 0)).toEqual([]);
});

it('imports only from its own row and those above', () => {
  const faults = edges.filter(
    ([path, target]) => rowOf(target) > rowOf(path) || FORBIDDEN[partOf(path)]?.includes(partOf(target)),
  );
  expect(shown(faults)).toEqual([]);
});

it("keeps the matcher's tables from judgement and from the reader of scripts", () => {
  const isInner = (target) => partOf(target) === 'match' && target !== 'match/matcher.ts';
  expect(shown(edges.filter(([path, target]) => /^(judge|inspect\/scripts)\//.test(path) && isInner(target)))).toEqual(
    [],
  );
});

it('has no circle of imports, not even of types', () => {
  const importsOf = new Map(sources.map(({ path, imports }) => [path, imports]));
  const done = new Set();
  const circlesFrom = (path, trail) => {
    if (trail.includes(path)) return [[...trail.slice(trail.indexOf(path)), path].join(' > ')];
    if (done.has(path)) return [];
    done.add(path);
    return importsOf.get(path).flatMap((target) => circlesFrom(target, [...trail, path]));
  };
  expect(sources.flatMap(({ path }) => circlesFrom(path, []))).toEqual([]);
});

it('keeps I/O, the clock and chance out of the core', () => {
  const impure =
    /(?<![\w.'`"]|async )(?:Buffer\.\w+\(|process\.(?:env|argv|std|cwd|exit)|fetch\(|Date\.now\(|new Date\(\)|performance\.now|Math\.random|setTimeout\()/;
  const core = sources.filter(({ path }) => rowOf(path) < CORE.length);
  expect(
    core.filter(({ code, libraries }) => impure.test(code) || libraries.some(isBuiltin)).map(({ path }) => path),
  ).toEqual([]);
});

it('leaves the file system and the scanner to workflows, not to command files', () => {
  const commands = sources.filter(({ path }) => path.startsWith('cli/commands/'));
  const faults = commands.filter(({ code, libraries }) => /\bscanPacket\(/.test(code) || libraries.includes('node:fs'));
  expect(faults.map(({ path }) => path)).toEqual([]);
});

it('declares each library that it ships, and no other', () => {
  const { dependencies } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
  const used = sources
    .flatMap(({ libraries }) => libraries)
    .filter((name) => !name.startsWith('node:'))
    .map((name) => /^(?:@[^/]+\/)?[^/]+/.exec(name)[0]);
  // Only the types of SARIF are imported.
  expect([...new Set(used)].filter((name) => name !== 'sarif').sort()).toEqual(Object.keys(dependencies).sort());
});
