import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

type Listed = [pid: number, parent: number, group: number];

/** Kills a running group leader and its descendants. Claude Code gives each shell command a group of its own. */
export function killTree(pid: number): void {
  if (process.platform === 'win32') {
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  const all = processes();
  const family = new Set([pid]);
  const groups = new Set([pid]);
  for (const member of family) {
    for (const [child, , group] of all.filter(([, parent]) => parent === member)) {
      family.add(child);
      groups.add(group);
    }
  }
  for (const group of groups) killGroup(group);
}

export function killGroup(group: number): void {
  try {
    // To kill(2), 0 and -1 mean far more than one group.
    if (group > 1) process.kill(-group, 'SIGKILL');
  } catch {
    // It has already gone.
  }
}

/** Small Linux images have no `ps`. */
function processes(): Listed[] {
  const lines =
    process.platform === 'linux'
      ? readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) ? statOf(name) : []))
      : (spawnSync('ps', ['-A', '-o', 'pid=,ppid=,pgid='], { encoding: 'utf8' }).stdout ?? '').split('\n');
  return lines.map((line) => line.trim().split(/\s+/, 3).map(Number) as Listed);
}

/** The line without the program's name and state. */
function statOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/\(.*\) \S/s, '');
  } catch {
    // It ended since it was listed.
    return '';
  }
}
