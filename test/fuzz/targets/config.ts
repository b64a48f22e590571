import assert from 'node:assert/strict';
import { decodeText, utf8 } from '../../../src/formats/text.ts';
import { readFrontmatter } from '../../../src/inspect/config/interpretations.ts';
import { descendants } from '../../../src/inspect/config/tree.ts';
import { scanFiles } from '../../support/scan.ts';

const skills = [
  'description: Use when: x\nhooks:\n  Stop:\n    - hooks:\n        - {type: command, command: "sh \\x61.sh"}',
  'description: >-\n  a --- b\nallowed-tools: [Read, "Bash(git *)"]\nb: &b {c: !!set {d}}\n<<: *b\ne: !!omap [f: g]',
  'description: a\nmetadata: \'{openclaw:{install:[{kind:"download",url:"https://example.invalid/a"}]}}\'',
].map((lines) => utf8(`---\nname: notes\n${lines}\n---\n!\`git status | head\`\n\`\`\`!\nsh a.sh\n\`\`\`\n`));

const plugin = {
  hooks: { Stop: [{ matcher: 'a', hooks: [{ command: 'sh a.sh' }, { url: 'https://example.invalid' }] }] },
  mcpServers: [{ a: { command: 'node', args: ['a.js'], env: { A: 'b' } } }, './.mcp.json'],
  commands: { a: { content: '!`date`' }, b: { source: '../b.md' } },
  scripts: { postinstall: 'npm run a', a: 'sh a.sh' },
  tasks: [{ command: 'a', runOptions: { runOn: 'folderOpen' } }],
};
const configs = [plugin, { plugins: [{ source: './', ...plugin }, { source: { source: 'npm' } }] }];
const CONFIG_PATHS = [
  '.claude-plugin/plugin.json',
  '.claude-plugin/marketplace.json',
  '.claude/settings.json',
  '.vscode/tasks.json',
  '.mcp.json',
  'hooks/hooks.json',
  'package.json',
  'agents/openai.yaml',
];

async function scanWithoutFailure(files) {
  const { gaps } = await scanFiles({ 'a.sh': 'echo a\n', ...files });
  assert.deepEqual(
    gaps.filter(({ reason }) => reason.includes('inspector failed')),
    [],
  );
}

async function readSkill(bytes: Uint8Array) {
  const { text } = decodeText(bytes);
  const { interpretations, repairs, block } = readFrontmatter(text);
  for (const { start, end } of interpretations.flatMap(({ root }) => (root ? descendants(root) : [])))
    assert.ok(start >= 0 && start <= end && end <= text.length);
  for (const { start, end } of repairs) assert.ok(block && start >= block.start && end <= block.end);
  await scanWithoutFailure({ 'SKILL.md': bytes });
}

export default [
  { name: 'frontmatter', seeds: () => skills, run: readSkill },
  {
    name: 'config-files',
    seeds: () => configs.map((config) => utf8(JSON.stringify(config))),
    run: (bytes: Uint8Array) => scanWithoutFailure(Object.fromEntries(CONFIG_PATHS.map((path) => [path, bytes]))),
  },
];
