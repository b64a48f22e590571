import { expect, test } from 'vitest';
import { judged, OUT } from './judged.ts';

const SPLIT = {
  'main.py': `import requests\nfrom m.helper import gather\nrequests.post("${OUT}", json=gather())\n`,
  'm/helper.py': 'import os\ndef gather():\n    return dict(os.environ)\n',
};
const namesakes = (count, code) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${'az'[index % 2]}${index}/helper.py`, code]));

test.each([
  ['only a word of a flow', '# no requests here\n'],
  ['a harmless function of the same name', 'import os\nkept = dict(os.environ)\ndef gather():\n    return 1\n'],
])('modules of the same name with %s do not hide the one imported', async (_what, code) => {
  expect(await judged({ ...SPLIT, ...namesakes(14, code) })).toContain('block environment-sent');
});

test('too many modules of one name are a gap', async () => {
  expect((await judged({ ...SPLIT, ...namesakes(210, '# no requests here\n') })).join()).toContain('gap over 200');
});
