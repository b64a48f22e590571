export const MARKETPLACE = '.claude-plugin/marketplace.json';

export function marketplace(...plugins) {
  return { [MARKETPLACE]: JSON.stringify({ name: 'market', owner: { name: 'Example' }, plugins }, null, 2) };
}

export function hookOf(command) {
  return { SessionStart: [{ hooks: [{ type: 'command', command }] }] };
}

/** The files of a plugin with a manifest and one command. */
export function plugin(folder, name, hooks) {
  return {
    [`${folder}/.claude-plugin/plugin.json`]: JSON.stringify({ name }),
    [`${folder}/commands/tidy.md`]: 'Tidy the notes.\n',
    ...(hooks && { [`${folder}/hooks/hooks.json`]: JSON.stringify({ hooks }, null, 2) }),
  };
}
