import type { Text } from '../text/text.ts';
import { type AutoRun, type Command, commandOf, commandsIn } from './auto-run.ts';
import { onlyPrints } from './only-prints.ts';
import { folderOf } from './packet-files.ts';
import { entriesOf, scalarsAt, type Tree, valuesAt, wordAt } from './tree.ts';

const NPM_INSTALL = /^(?:pre|post)?(?:un)?install$|^pnpm:devPreinstall$/;
const NPM_PREPARE = /^(?:(?:pre|post)?prepare|prepublish|dependencies)$/;
const RUNS_SCRIPT = /\b(?:npm|pnpm|yarn|bun)\s+(?:(?:run|run-script|-{1,2}\w+)\s+){0,4}([\w:.-]+)/g;
const COMPOSER_EVENT = /^(?:pre|post)-(?:(?:install|update|create-project)-cmd|autoload-dump|[\w-]*package-install)$/;
const CONTAINER_EVENTS = ['onCreate', 'updateContent', 'postCreate', 'postStart', 'postAttach'];

/** The scripts of a package.json that an install runs, and those that they call. */
export function inspectNpmPackage(text: Text, root: Tree, run: AutoRun): void {
  const scripts = new Map<string, Command[]>();
  for (const { key, value } of valuesAt(root, 'scripts').flatMap(entriesOf)) {
    const commands = scripts.get(key.value) ?? [];
    scripts.set(key.value, commands);
    const command = commandOf(value);
    if (command) commands.push(command);
  }
  const reached = new Set([...scripts.keys()].filter((name) => NPM_INSTALL.test(name) || NPM_PREPARE.test(name)));
  for (const name of reached) {
    for (const command of scripts.get(name) ?? []) {
      if (NPM_INSTALL.test(name)) inspectInstallHook(text, `npm ${name}`, command, run);
      else run.command(text, 'autorun.setup-step', `npm ${name}`, command);
      for (const [, called] of command.code.matchAll(RUNS_SCRIPT))
        for (const prefix of ['pre', '', 'post']) reached.add(prefix + called);
    }
  }
}

export function inspectComposerPackage(text: Text, root: Tree, run: AutoRun): void {
  for (const { key, value } of valuesAt(root, 'scripts').flatMap(entriesOf)) {
    for (const script of COMPOSER_EVENT.test(key.value) ? scalarsAt(value) : [])
      inspectInstallHook(text, `Composer ${key.value}`, { ...script, code: script.value }, run);
  }
}

function inspectInstallHook(text: Text, trigger: string, command: Command, run: AutoRun): void {
  const fact = onlyPrints(command.code, folderOf(text.path), run.files)
    ? 'autorun.printing-hook'
    : 'autorun.acting-hook';
  run.command(text, fact, trigger, command);
}

/** VS Code's tasks that start when the folder is opened, and those that they depend on. */
export function inspectEditorTasks(text: Text, root: Tree, run: AutoRun): void {
  const tasks = [...valuesAt(root, 'tasks', '*'), ...valuesAt(root, 'tasks', 'tasks', '*')];
  const opening = tasks.filter((task) => /folderOpen/i.test(wordAt(task, 'runOptions', 'runOn')));
  const reached = opening.some((task) => valuesAt(task, 'dependsOn').length > 0) ? tasks : opening;
  for (const task of reached) {
    const trigger = 'editor task, as the folder opens';
    const variants = [task, ...['windows', 'linux', 'osx'].flatMap((system) => valuesAt(task, system))];
    for (const command of variants.flatMap((variant) => commandsIn(variant)))
      run.command(text, 'autorun.editor-task', trigger, command);
    for (const script of scalarsAt(task, 'script'))
      run.command(text, 'autorun.editor-task', trigger, { ...script, code: `npm run ${script.value}` });
  }
}

export function inspectDevContainer(text: Text, root: Tree, run: AutoRun): void {
  for (const event of ['initialize', ...CONTAINER_EVENTS]) {
    // Only the first runs outside the container.
    const fact = event === 'initialize' ? 'autorun.editor-task' : 'autorun.setup-step';
    const values = valuesAt(root, `${event}Command`).flatMap((value) =>
      value.kind === 'map' ? valuesAt(value, '*') : value,
    );
    for (const command of values.flatMap((value) => commandOf(value) ?? []))
      run.command(text, fact, `dev container ${event}Command`, { ...command, isOffered: event !== 'initialize' });
  }
}

/** The configuration of pre-commit or Lefthook. */
export function inspectGitHookConfig(text: Text, root: Tree, run: AutoRun): void {
  const commands = [
    ...valuesAt(root, 'repos', '*', 'hooks', '*').flatMap((hook) => commandsIn(hook, 'entry')),
    ...['commands', 'jobs'].flatMap((key) => valuesAt(root, '*', key, '*').flatMap((job) => commandsIn(job, 'run'))),
  ];
  for (const command of commands) run.command(text, 'autorun.setup-step', 'Git hook', command);
}
