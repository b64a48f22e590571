import { homedir } from 'node:os';
import { isAbsolute, join, resolve, sep } from 'node:path';

/** An empty or relative HOME would let the working folder supply configuration, so it is taken from the root. */
export function userHome(): string {
  return resolve(sep, homedir());
}

/** A shell leaves the tilde in `--to=~/skills`, or in a quoted variable, as it is. */
export function withHome(path: string): string {
  return path.replace(/^~(?=$|[\\/])/, userHome);
}

/** The folder that a variable names, or else its usual place under the home folder. A relative value is ignored. */
export function folderIn(variable: string, ...usual: string[]): string {
  const value = withHome(process.env[variable] ?? '');
  return isAbsolute(value) ? value : join(userHome(), ...usual);
}

/** Where the trust store, the lock and the user's own allowlist live. */
export function skillwaxHome(): string {
  const { SKILLWAX_HOME } = process.env;
  if (SKILLWAX_HOME) return resolve(withHome(SKILLWAX_HOME));
  if (process.platform === 'win32') return join(folderIn('APPDATA', 'AppData', 'Roaming'), 'skillwax');
  if (process.platform === 'darwin') return join(userHome(), 'Library', 'Application Support', 'skillwax');
  return join(folderIn('XDG_CONFIG_HOME', '.config'), 'skillwax');
}
