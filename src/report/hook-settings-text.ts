import type { SettingsStep } from '../formats/settings-step.ts';
import { toJson, visible } from '../formats/visible.ts';
import type { Paint } from './paint.ts';

export interface Registered {
  file: string;
  outcome: 'changed' | 'not-needed' | 'dry-run';
}

/** Only the values that come and go: the lines around them may hold the user's tokens. */
export function settingsChangeText(file: string, steps: readonly SettingsStep[], paint: Paint): string {
  const lines = steps.flatMap(({ kind, path, value }) => {
    const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
    const [sign, tone] = kind === 'add' ? (['+', 'green'] as const) : (['-', 'red'] as const);
    return `${place.slice(1)}: ${toJson(value, 2)}`.split('\n').map((line) => paint(tone, `${sign} ${line}`));
  });
  return [`${visible(file)}:`, ...lines].join('\n');
}

export function registeredText({ file, outcome }: Registered, isWanted: boolean): string {
  if (outcome === 'dry-run') return 'Nothing was changed.';
  if (outcome === 'not-needed')
    return `The hook is ${isWanted ? 'already' : 'not'} in ${visible(file)}. Nothing was changed.`;
  return isWanted ? 'The hook is installed. Start the agent again for it to apply.' : 'The hook is removed.';
}

export function byHandText(installPolicy: unknown): string {
  return `To add it by hand, set security.installPolicy to:\n${toJson(installPolicy, 2)}`;
}
