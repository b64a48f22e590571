import { SkillwaxError } from '../../model.ts';
import { type HookAgent, registration, settingsFile } from '../../node/agents/hook-registration.ts';
import { applyChange, planChange, type SettingsChange } from '../../node/agents/hook-settings.ts';
import type { Registered } from '../../report/hook-settings-text.ts';

export interface Registration {
  agent: HookAgent;
  /** False takes the hook out. */
  isWanted: boolean;
  project?: boolean | undefined;
  settings?: string | undefined;
  dryRun?: boolean | undefined;
  /** Shows the change, and says whether to go on. */
  review(change: SettingsChange): Promise<boolean>;
}

/** `hook install` and `hook uninstall`. */
export async function registerHook({
  agent,
  isWanted,
  project,
  settings,
  dryRun,
  review,
}: Registration): Promise<Registered> {
  if (agent === 'openclaw' && project) throw new SkillwaxError('usage', 'OpenClaw has no settings for one project');
  const file = settings ?? settingsFile(agent, Boolean(project));
  const change = planChange(file, registration(agent, file, isWanted));
  if (change.steps.length === 0) return { file, outcome: 'not-needed' };
  if (!(await review(change))) throw new SkillwaxError('refused', 'nothing was changed');
  if (dryRun) return { file, outcome: 'dry-run' };
  await applyChange(change);
  return { file, outcome: 'changed' };
}
