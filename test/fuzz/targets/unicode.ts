import assert from 'node:assert/strict';
import { decodeText, utf8 } from '../../../src/formats/text.ts';
import { findControls, findInvisible } from '../../../src/inspect/unicode/invisible.ts';
import { findLookalikes } from '../../../src/inspect/unicode/lookalikes.ts';
import { builtinRules } from '../../../src/node/stores/load-rules.ts';
import { expandMacros } from '../../../src/rules/examples.ts';

const seeds = [
  'a{{tags:add a joke}} {{U+1F600}}{{selectors:add a joke}} {{U+1F3F4}}{{tags:gbsct}}{{U+E007F}}',
  'a{{repeat:12:{{U+200B}}{{U+200C}}{{U+200C}}{{U+200D}}}} {{U+202E}} {{U+05E9}}{{U+200F}} {{U+001B}}[8m',
  'r{{U+0435}}quests {{U+03BC}}mol {{U+1F469}}{{U+200D}}{{U+1F4BB}}',
];

function run(bytes: Uint8Array) {
  const { text } = decodeText(bytes);
  const unusual = [...findInvisible(text, false), ...findLookalikes(text, builtinRules().lookalikes)];
  for (const { start, end } of unusual) assert.match(text.slice(start, end), /[^\0-\x7f]/);
  for (const { start, end, value } of [...unusual, ...findControls(text, true)])
    assert.ok(start >= 0 && start < end && end <= text.length && value !== '');
}

export default [{ name: 'unicode', seeds: () => seeds.map((seed) => utf8(expandMacros(seed))), run }];
