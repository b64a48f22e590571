import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** Where the trust store, the lock and the user's own allowlist live. */
export function skillwaxHome(): string {
  const { SKILLWAX_HOME, XDG_CONFIG_HOME, APPDATA } = process.env;
  if (SKILLWAX_HOME) return resolve(SKILLWAX_HOME);
  if (process.platform === 'win32') return join(APPDATA ?? join(homedir(), 'AppData', 'Roaming'), 'skillwax');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'skillwax');
  // A relative value would let the working folder supply configuration.
  return join(
    XDG_CONFIG_HOME && isAbsolute(XDG_CONFIG_HOME) ? XDG_CONFIG_HOME : join(homedir(), '.config'),
    'skillwax',
  );
}
