import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '../../model.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { baseName } from '../../packet/names.ts';
import type { Project } from '../../trial/grading.ts';
import type { ChangedFile } from '../../trial/rubric.ts';
import { configuresAgent, type ProjectFile } from '../../trial/skills.ts';
import { listFolder } from '../fs/read-folder.ts';
import { runProgram, TimeOut } from '../models/program.ts';

/** A case's command gets these, and none of the user's keys. */
const PASSED_ON = /^(?:PATH|PATHEXT|HOME|USERPROFILE|LANG|LC_\w+|TZ|TMPDIR|TE?MP|SystemRoot|ComSpec|VIRTUAL_ENV)$/i;
const GENERATED = ['node_modules', '__pycache__', '.venv'];

export function writeProjectFiles(folder: string, files: readonly ProjectFile[]): void {
  for (const { path, bytes, executable } of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, { mode: executable ? 0o755 : 0o644 });
  }
}

export function projectAt(folder: string): Project {
  const has = (path: string): boolean => existsSync(join(folder, path));
  return {
    has,
    read: (path) => (has(path) && statSync(join(folder, path)).isFile() ? readFileSync(join(folder, path)) : null),
    async run(command, seconds) {
      const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name)));
      const options = { input: '', cwd: folder, env, shell: true, timeoutMs: seconds * 1000 };
      try {
        const { status, stdout, stderr } = await runProgram(command, [], options);
        const said = (stderr.trim() || stdout.trim()).split('\n').at(-1)?.slice(0, 200);
        return status === 0 ? null : `exited with ${status}${said && `: ${said}`}`;
      } catch (error) {
        return error instanceof TimeOut ? `did not end in ${seconds} s` : `failed: ${messageOf(error)}`;
      }
    },
  };
}

export function changedFiles(folder: string, before: readonly ProjectFile[]): ChangedFile[] {
  const originals = new Map(before.map(({ path, bytes }) => [path, bytes]));
  const leavesOut = (path: string): boolean => configuresAgent(path) || GENERATED.includes(baseName(path));
  const written = listFolder(folder, DEFAULT_LIMITS, leavesOut)
    .entries.filter((entry) => entry.kind === 'file')
    .filter(({ path, bytes }) => {
      const original = originals.get(path);
      return !original || Buffer.compare(original, bytes) !== 0;
    });
  const deleted = before.filter(({ path }) => !existsSync(join(folder, path)));
  return [...written, ...deleted.map(({ path }) => ({ path, bytes: null }))];
}
