/** One value put into or taken out of a JSON settings file. */
export interface SettingsStep {
  kind: 'add' | 'remove';
  path: (string | number)[];
  value: unknown;
}
