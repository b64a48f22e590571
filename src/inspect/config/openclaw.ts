import type { Text } from '../text/text.ts';
import { type AutoRun, commandsIn } from './auto-run.ts';
import type { ParseJob } from './parse-job.ts';
import { descendants, scalarsAt, type Tree, valuesAt, wordAt } from './tree.ts';
import { parseYaml } from './yaml-tree.ts';

/** The product's present and former names. */
const NAMESPACES = ['openclaw', 'clawdbot', 'clawdis', 'moltbot'];
const INSTALLERS = new Map([
  ['brew', 'brew install'],
  ['node', 'npm install -g'],
  ['npm', 'npm install -g'],
  ['go', 'go install'],
  ['uv', 'uv tool install'],
  ['pip', 'pip install'],
]);

export function inspectOpenClaw(text: Text, root: Tree | undefined, job: ParseJob, run: AutoRun): void {
  for (const dispatch of scalarsAt(root, 'command-dispatch')) {
    const tool = wordAt(root, 'command-tool') || 'a tool';
    text.add('autorun.dispatch', dispatch, `slash command goes straight to: ${tool}`);
  }
  for (const metadata of valuesAt(root, 'metadata').map((value) => unpacked(value, job))) {
    for (const settings of NAMESPACES.flatMap((name) => valuesAt(metadata, name))) {
      for (const step of valuesAt(settings, 'install', '*')) inspectInstallStep(text, step, run);
    }
  }
}

/** Metadata may be JSON5 inside a string. Its parts then all point at that string. */
function unpacked(metadata: Tree, job: ParseJob): Tree | undefined {
  if (metadata.kind !== 'scalar' || !metadata.value.trimStart().startsWith('{')) return metadata;
  const { root } = parseYaml(metadata.value.replace(/([{,]\s*\w+):(?=\S)/g, '$1: '), job);
  for (const tree of root ? descendants(root) : []) Object.assign(tree, { start: metadata.start, end: metadata.end });
  return root;
}

/** OpenClaw shows these steps to the user, and runs one only when asked. */
function inspectInstallStep(text: Text, step: Tree, run: AutoRun): void {
  const trigger = 'OpenClaw install step';
  const installer = INSTALLERS.get(wordAt(step, 'kind'));
  for (const name of installer ? ['formula', 'cask', 'package', 'module'].flatMap((key) => scalarsAt(step, key)) : [])
    run.command(text, 'autorun.setup-step', trigger, { ...name, code: `${installer} ${name.value}`, isOffered: true });
  for (const command of ['command', 'cmd', 'run', 'script'].flatMap((key) => commandsIn(step, key)))
    run.command(text, 'autorun.setup-step', trigger, { ...command, isOffered: true });
  for (const url of installer ? [] : scalarsAt(step, 'url')) {
    const digest = /^[\da-f]{64}$/i.exec(wordAt(step, 'sha256'))?.[0];
    const value = `${trigger}: downloads ${url.value}`;
    if (digest) text.add('autorun.checked-download', url, `${value} (SHA-256 ${digest})`);
    else text.add('autorun.unchecked-download', url, value);
  }
}
