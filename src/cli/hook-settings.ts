import { toJson, visible } from '../formats/visible.ts';
import { SkillwaxError } from '../model.ts';
import { type HookAgent, openclawPolicy, registration, settingsFile } from '../node/agents/hook-registration.ts';
import { applyChange, planChange, type SettingsChange, type Step } from '../node/agents/hook-settings.ts';
import { canPrompt, confirm, paintFor, print } from './terminal.ts';

export interface SettingsFlags {
  project?: boolean;
  settings?: string;
  dryRun?: boolean;
  yes?: boolean;
}

/** `hook install` and `hook uninstall`. */
export async function changeSettings(agent: HookAgent, isWanted: boolean, flags: SettingsFlags): Promise<void> {
  if (agent === 'openclaw' && flags.project)
    throw new SkillwaxError('usage', 'OpenClaw has no settings for one project');
  const file = flags.settings ?? settingsFile(agent, Boolean(flags.project));
  const change = planned(agent, file, isWanted);
  if (change.steps.length === 0)
    return print(`The hook is ${isWanted ? 'already' : 'not'} in ${visible(file)}. Nothing was changed.`);
  print([`${visible(file)}:`, ...change.steps.flatMap(stepLines)].join('\n'));
  if (flags.dryRun) return print('Nothing was changed.');
  if (canPrompt() && !flags.yes && !(await confirm('Make this change?')))
    throw new SkillwaxError('refused', 'nothing was changed');
  await applyChange(change);
  print(isWanted ? 'The hook is installed. Start the agent again for it to apply.' : 'The hook is removed.');
}

function planned(agent: HookAgent, file: string, isWanted: boolean): SettingsChange {
  try {
    return planChange(file, registration(agent, file, isWanted));
  } catch (error) {
    // OpenClaw also reads JSON5, which cannot be edited in place here.
    if (agent === 'openclaw' && isWanted)
      print(`To add it by hand, set security.installPolicy to:\n${toJson(openclawPolicy(), 2)}`);
    throw error;
  }
}

/** Only the values that come and go: the lines around them may hold the user's tokens. */
function stepLines({ kind, path, value }: Step): string[] {
  const place = path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
    .join('')
    .slice(1);
  const [sign, tone] = kind === 'add' ? (['+', 'green'] as const) : (['-', 'red'] as const);
  return `${place}: ${toJson(value, 2)}`.split('\n').map((line) => paintFor()(tone, `${sign} ${line}`));
}
