import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BundleLoader, CACHE_FILE } from '../../src/node/code-cache.ts';
import { scratch, writeFiles } from '../support/packets.ts';

const FILES = {
  'main.js':
    '#!/usr/bin/env node\nexports.answer = require("./chunks/part.js").answer() + require("node:path").sep.length;',
  'chunks/part.js': 'exports.answer = () => 10;',
};

/** Loads the files afresh, and tells whether V8 was given bytecode for the chunk. */
function start(folder) {
  const require = createRequire(join(folder, 'cli.js'));
  for (const name of Object.keys(FILES)) delete require.cache[join(folder, name)];
  const loader = new BundleLoader(folder, require);
  const { answer } = loader.load(join(folder, 'main.js'));
  return { answer, isCached: loader.loaded.get('part.js').script.cachedDataRejected === false, loader };
}

function built() {
  const folder = writeFiles(scratch(), FILES);
  writeFileSync(join(folder, CACHE_FILE), start(folder).loader.save());
  return folder;
}

describe('the code cache', () => {
  it('is used by the Node that made it', () => {
    expect(start(built())).toMatchObject({ answer: 11, isCached: true });
  });

  it('is not used for a file that was edited, even to the same length', () => {
    const folder = writeFiles(built(), { 'chunks/part.js': 'exports.answer = () => 20;' });
    expect(start(folder)).toMatchObject({ answer: 21, isCached: false });
  });

  it.each([
    ['made by another Node', (path) => writeFileSync(path, readFileSync(path, 'latin1').replace('"v', '"w'), 'latin1')],
    ['cut short', (path) => truncateSync(path, readFileSync(path).length - 9)],
    ['empty', (path) => truncateSync(path, 0)],
  ])('is passed over when it is %s, and left as it is', (_, damage) => {
    const folder = built();
    damage(join(folder, CACHE_FILE));
    const before = readFileSync(join(folder, CACHE_FILE));
    expect(start(folder)).toMatchObject({ answer: 11, isCached: false });
    expect(readFileSync(join(folder, CACHE_FILE)).equals(before)).toBe(true);
  });

  it('does not name the folder in which it was made', () => {
    const folder = built();
    expect(readFileSync(join(folder, CACHE_FILE)).includes(folder)).toBe(false);
  });

  it('shares each file with a plain require of it', () => {
    const folder = built();
    const path = join(folder, 'chunks/part.js');
    expect(start(folder).loader.load(path)).toBe(createRequire(path)(path));
  });
});
