// Loaded before the command, with KILL_AT set, this kills it in earnest just before its Nth change to the disk.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const CHANGES = ['mkdirSync', 'writeFileSync', 'renameSync', 'rmSync'];

/** Calls `fault` in place of the Nth change. The function returned puts all back, and says whether it came to that. */
export function faultAt(step, fault) {
  const originals = Object.fromEntries(CHANGES.map((name) => [name, fs[name]]));
  let count = 0;
  for (const name of CHANGES) {
    fs[name] = (...args) => {
      const isFileLock = String(args[0]).includes('.json.lock');
      return !isFileLock && ++count === step ? fault() : originals[name](...args);
    };
  }
  syncBuiltinESMExports();
  return () => {
    Object.assign(fs, originals);
    syncBuiltinESMExports();
    return count >= step;
  };
}

if (process.env.KILL_AT) faultAt(Number(process.env.KILL_AT), () => process.kill(process.pid, 'SIGKILL'));
