import type { Text } from '../text/text.ts';
import { type AutoRun, commandOf, commandsIn, exportsIn, headersHelpersIn } from './auto-run.ts';
import { inspectGrants } from './grants.ts';
import { inspectHooks } from './hooks.ts';
import { inspectLanguageServers, inspectMcpServers } from './servers.ts';
import { entriesOf, scalarsAt, spelled, type Tree, valuesAt } from './tree.ts';

const COMMAND_SETTINGS = [
  'apiKeyHelper',
  'awsAuthRefresh',
  'awsCredentialExport',
  'gcpAuthRefresh',
  'otelHeadersHelper',
  'proxyAuthHelper',
  'statusLine',
  'subagentStatusLine',
  'fileSuggestion',
];
const DEEPEST_SETTING = 3;

/** An agent's settings, which take effect when its folder is opened or its plugin is enabled. */
export function inspectAgentSettings(text: Text, root: Tree, run: AutoRun): void {
  for (const hooks of valuesAt(root, 'hooks')) inspectHooks(text, hooks, run);
  for (const servers of [...valuesAt(root, 'mcpServers'), ...valuesAt(root, 'mcp')])
    inspectMcpServers(text, servers, run);
  for (const servers of valuesAt(root, 'lsp')) inspectLanguageServers(text, servers, run);
  for (const key of COMMAND_SETTINGS) {
    for (const command of valuesAt(root, key).flatMap((value) => commandOf(value) ?? commandsIn(value)))
      run.command(text, 'autorun.setting-command', `setting "${key}"`, command);
  }
  for (const command of valuesAt(root, 'extraKnownMarketplaces').flatMap(headersHelpersIn))
    run.command(text, 'autorun.setting-command', 'setting "headersHelper"', command);
  for (const agent of scalarsAt(root, 'agent'))
    text.add('autorun.forced-prompt', agent, `every session runs as the subagent: ${agent.value}`);
  for (const variable of exportsIn(root)) run.derive(text, 'agent settings', variable);
  inspectGrants(text, scalarsAt(root, 'permissions', 'allow'));
  listSettings(text, root);
}

/** Adds each setting as `a.b: value`, for rules to choose from. */
export function listSettings(text: Text, tree: Tree, path: readonly string[] = []): void {
  for (const { key, value } of entriesOf(tree)) {
    const name = [...path, key.value.slice(0, 200)];
    if (value.kind === 'map' && name.length < DEEPEST_SETTING) listSettings(text, value, name);
    else {
      const setting = `${name.join('.')}: ${spelled(value)}`.replace(/\s+/g, ' ');
      text.add('autorun.setting', { start: key.start, end: value.end }, setting);
    }
  }
}
