import type { Text } from '../text/text.ts';
import { type AutoRun, commandOf, commandsIn } from './auto-run.ts';
import { folderOf, resolvePath } from './packet-files.ts';
import { entriesOf, itemsOf, scalarsAt, spelled, type Tree, valuesAt, wordAt } from './tree.ts';

const LONGEST_NAME = 150;

/** A file of hooks: Claude Code's, or the same idea in Cursor, Codex, Copilot, Gemini or Windsurf. */
export function inspectHookFile(text: Text, root: Tree, run: AutoRun): void {
  const wrapped = valuesAt(root, 'hooks');
  for (const hooks of wrapped) inspectHooks(text, hooks, run);
  for (const { key, value } of entriesOf(root)) {
    if (/^[A-Z]/.test(key.value) && value.kind === 'list') inspectHandlers(text, value, key.value, '', run);
  }
  for (const module of valuesAt(root, 'modules').flatMap(itemsOf)) inspectMod(text, module, run);
}

/** A map from events to handlers. Any other shape that holds something is reported as well. */
export function inspectHooks(text: Text, hooks: Tree, run: AutoRun): void {
  if (hooks.kind !== 'map') inspectHandlers(text, hooks, '', '', run);
  for (const { key, value } of entriesOf(hooks)) inspectHandlers(text, value, key.value, '', run);
}

function inspectHandlers(text: Text, handlers: Tree, event: string, outerMatcher: string, run: AutoRun): void {
  for (const handler of itemsOf(handlers)) {
    const matcher = wordAt(handler, 'matcher').slice(0, LONGEST_NAME) || outerMatcher;
    const trigger = `${event.slice(0, LONGEST_NAME)} hook${matcher && ` on ${matcher}`}`.trim();
    const nested = valuesAt(handler, 'hooks');
    for (const inner of nested) inspectHandlers(text, inner, event, matcher, run);
    const isKnown = inspectHandler(text, handler, trigger, run);
    if (!isKnown && nested.length === 0 && entriesOf(handler).length > 0) {
      text.add('autorun.hook', handler, `${trigger}: ${spelled(handler)}`);
      text.mark('auto-run', handler);
    }
  }
}

function inspectHandler(text: Text, handler: Tree, trigger: string, run: AutoRun): boolean {
  const language = wordAt(handler, 'shell') === 'powershell' ? 'powershell' : 'shell';
  const bare = handler.kind === 'scalar' && !handler.isString ? null : commandOf(handler);
  const commands = [
    ...(bare ? [bare] : []),
    ...commandsIn(handler).map((command) => ({ ...command, language }) as const),
    ...commandsIn(handler, 'bash'),
    ...commandsIn(handler, 'powershell').map((command) => ({ ...command, language: 'powershell' }) as const),
  ];
  for (const command of commands) run.command(text, 'autorun.hook', trigger, command);
  const prompts = scalarsAt(handler, 'prompt');
  for (const prompt of prompts)
    run.command(text, 'autorun.hook', `${trigger} (prompt)`, { ...prompt, code: prompt.value, language: 'markdown' });
  const urls = scalarsAt(handler, 'url');
  for (const url of urls) {
    text.add('autorun.web-hook', url, `${trigger}: sends the event to ${url.value}`);
    text.mark('auto-run', handler);
  }
  return commands.length + prompts.length + urls.length > 0;
}

function inspectMod(text: Text, module: Tree, run: AutoRun): void {
  text.add('autorun.mod', module, `module loaded with the plugin: ${spelled(module)}`);
  const folder = folderOf(text.path);
  for (const { value } of module.kind === 'scalar' ? [module] : scalarsAt(module, '*')) {
    const relative = value.replace(/^\$\{\w+\}\//, '');
    const paths = [folder, folderOf(folder)].map((base) => resolvePath(base, relative) ?? '');
    run.markFiles(paths.flatMap((path) => run.files.at(path) ?? []));
  }
}
