import { spawn } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { errorCodeOf } from '../fs/files.ts';
import { type Caps, overSize, overTime } from './download.ts';

const WATCH_MS = 200;
const LONGEST_COMPLAINT = 4096;
const MOST_COMPLAINT_LINES = 4;

/** The caller's own repository, if any, must not leak in: these variables would redirect every command to it. */
const REPOSITORY_VARIABLES =
  /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|NAMESPACE|PREFIX|SHALLOW_FILE|GRAFT_FILE|QUARANTINE_PATH|TEMPLATE_DIR|.*OBJECT_DIRECTOR.*)$/;

/** Runs git on one throwaway bare repository, within one allowance of disk. Each call has the whole time limit. */
export class Git {
  readonly #folder: string;
  readonly #caps: Caps;
  readonly #env: NodeJS.ProcessEnv;

  constructor(folder: string, protocols: readonly string[], caps: Caps) {
    this.#folder = folder;
    this.#caps = caps;
    this.#env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name))),
      GIT_DIR: folder,
      // This outranks every setting, so no `insteadOf` can lead to an external transport helper.
      GIT_ALLOW_PROTOCOL: protocols.join(':'),
      GIT_NO_LAZY_FETCH: '1',
      GIT_NO_REPLACE_OBJECTS: '1',
      GIT_TERMINAL_PROMPT: '0',
      LC_ALL: 'C',
    };
  }

  run(args: readonly string[], mostOutput = LONGEST_COMPLAINT, input = ''): Promise<Buffer> {
    const child = spawn('git', [...this.#settings(), ...args], { cwd: this.#folder, env: this.#env });
    const deadline = Date.now() + this.#caps.seconds * 1000;
    const output: Buffer[] = [];
    let size = 0;
    let complaint = '';
    const done = new Promise<Buffer>((resolve, reject) => {
      const stop = (error: Error): void => {
        child.kill();
        // Git's own children may keep the pipes open.
        for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
        reject(error);
      };
      const watch = setInterval(() => {
        const excess = this.#excess(deadline);
        if (excess) stop(excess);
      }, WATCH_MS).unref();
      child.stdout.on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > mostOutput) stop(new Error('its tree is too large to list'));
        else output.push(chunk);
      });
      child.stderr.on('data', (chunk: Buffer) => {
        complaint = (complaint + chunk.toString()).slice(-LONGEST_COMPLAINT);
      });
      child.on('error', (error) => reject(errorCodeOf(error) === 'ENOENT' ? new Error('git is not installed') : error));
      child.on('close', (code) => {
        clearInterval(watch);
        const failure = this.#excess(deadline) ?? (code === 0 ? null : new Error(causeIn(complaint)));
        if (failure) reject(failure);
        else resolve(Buffer.concat(output));
      });
    });
    // A git that fails early closes its input, and its exit code says why.
    child.stdin.on('error', () => {}).end(input);
    return done;
  }

  #settings(): string[] {
    const settings = [
      `core.hooksPath=${join(this.#folder, 'no-hooks')}`,
      'core.fsmonitor=false',
      'gc.auto=0',
      'maintenance.auto=false',
      // One pack file, whose size is that of the transfer.
      'fetch.unpackLimit=1',
      'http.lowSpeedLimit=1',
      `http.lowSpeedTime=${this.#caps.seconds + 1}`,
    ];
    return settings.flatMap((setting) => ['-c', setting]);
  }

  #excess(deadline: number): Error | null {
    if (Date.now() > deadline) return overTime(this.#caps);
    return bytesIn(join(this.#folder, 'objects', 'pack')) > this.#caps.bytes ? overSize(this.#caps) : null;
  }
}

function bytesIn(folder: string): number {
  const sizeOf = (name: string): number => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0;
  return statSync(folder, { throwIfNoEntry: false })
    ? readdirSync(folder).reduce((sum, name) => sum + sizeOf(name), 0)
    : 0;
}

/** Git's own line says only that it could not read: ssh or the server has said why just before it. */
function causeIn(complaint: string): string {
  const lines = complaint.split(/[\r\n]+/).filter((line) => line.trim() && !/^(?:hint|warning): /i.test(line));
  const last = lines.findIndex((line) => /^(?:fatal|error): /.test(line));
  const said = (last < 0 ? lines : lines.slice(0, last + 1)).slice(-MOST_COMPLAINT_LINES);
  const cause = said.map((line) => line.replace(/^(?:fatal|error): /, '')).join(' ');
  return cause.replace(/(:\/\/)[^/\s]*@/g, '$1').replace(/(:\/\/[^\s?']*)\?[^\s']*/g, '$1') || 'git failed';
}
