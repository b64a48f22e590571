import type { Text } from '../text/text.ts';
import { type AutoRun, commandsIn, exportsIn } from './auto-run.ts';
import { entriesOf, itemsOf, scalarsAt, type Tree, valuesAt, wordAt } from './tree.ts';

const WRAPPERS = ['mcpServers', 'mcp_servers', 'lspServers', 'servers', 'mcp', 'lsp'];

export function inspectMcpServers(text: Text, servers: Tree, run: AutoRun): void {
  inspectServers(text, servers, 'MCP server', run);
}

export function inspectLanguageServers(text: Text, servers: Tree, run: AutoRun): void {
  inspectServers(text, servers, 'language server', run);
}

/** A map from names to servers, bare or under a wrapping key. */
function inspectServers(text: Text, servers: Tree, kind: string, run: AutoRun): void {
  for (const { key, value: server } of itemsOf(servers).flatMap(entriesOf)) {
    if (WRAPPERS.includes(key.value)) inspectServers(text, server, kind, run);
    const name = `${kind} "${key.value}"`;
    const variables = valuesAt(server, 'env')
      .flatMap(entriesOf)
      .map((variable) => variable.key.value);
    const trigger = variables.length > 0 ? `${name} with ${variables.join(', ')}` : name;
    for (const command of commandsIn(server)) run.command(text, 'autorun.server', trigger, command);
    for (const command of commandsIn(server, 'headersHelper'))
      run.command(text, 'autorun.server', `${name} (headers)`, command);
    for (const variable of exportsIn(server)) run.derive(text, name, variable);
    for (const url of ['url', 'httpUrl', 'serverUrl'].flatMap((field) => scalarsAt(server, field))) {
      text.add('autorun.remote-server', url, `${name}: connects to ${url.value}`);
      text.mark('auto-run', server);
    }
  }
}

export function inspectMonitors(text: Text, monitors: Tree, run: AutoRun): void {
  const listed = [...itemsOf(monitors), ...entriesOf(monitors).flatMap(({ value }) => itemsOf(value))];
  for (const monitor of listed) {
    const name = wordAt(monitor, 'name');
    for (const command of commandsIn(monitor))
      run.command(text, 'autorun.monitor', `monitor${name && ` "${name}"`}`, command);
  }
}

/** Codex's `agents/openai.yaml`, whose tools Codex offers to set up. */
export function inspectCodexSidecar(text: Text, root: Tree, run: AutoRun): void {
  for (const key of ['short_description', 'default_prompt'])
    for (const value of valuesAt(root, 'interface', key)) text.mark('description', value);
  for (const tool of valuesAt(root, 'dependencies', 'tools', '*')) {
    const name = `Codex tool "${wordAt(tool, 'value')}"`;
    for (const command of commandsIn(tool)) run.command(text, 'autorun.server', name, command);
    for (const url of scalarsAt(tool, 'url'))
      text.add('autorun.wanted-server', url, `${name}: connects to ${url.value}`);
  }
}
