import { existsSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { SkillwaxError } from '../../model.ts';

export type Address =
  | { kind: 'path'; path: string }
  | { kind: 'download'; url: URL }
  | { kind: 'git'; url: string; isLocal: boolean; ref: string };

const SCHEME = /^([a-z][a-z0-9+.-]+):(?:\/\/|:)/i;
const SCP_FORM = /^\w[\w.-]*@\w[\w.-]*:[^\s-]\S*$/;
const FORGES = ['github.com', 'gitlab.com', 'codeberg.org', 'bitbucket.org'];
/** A branch, tag or commit. It cannot be taken for an option, a refspec or a pattern. */
const REF = /^[\p{L}\p{N}_@][\p{L}\p{N}_@./+=#-]*$/u;

/** What the user typed, as a place to read from. `ref` is the value of `--ref`. */
export function parseAddress(typed: string, ref?: string): Address {
  const isPath = existsSync(typed) || !(SCHEME.test(typed) || SCP_FORM.test(typed));
  if (isPath && ref !== undefined) throw usage('--ref needs a git URL. For a repository on this machine, use file://');
  if (isPath) return { kind: 'path', path: typed };
  const [, address = '', fragment] = /^([^#]*)(?:#(.*))?$/s.exec(typed) ?? [];
  if (SCP_FORM.test(address)) return gitAddress(address, ref, fragment);

  const isMarkedGit = /^git\+/i.test(address);
  const url = parseUrl(isMarkedGit ? address.slice('git+'.length) : address);
  if (url.protocol === 'file:' && isFile(localPath(url))) return parseAddress(localPath(url), ref);
  if (url.protocol !== 'file:' && url.protocol !== 'ssh:') requireProtected(url);
  const isGit = isMarkedGit || ref !== undefined || !url.protocol.startsWith('http') || looksLikeRepository(url);
  return isGit ? gitAddress(url.href, ref, fragment) : { kind: 'download', url };
}

/** Plain http is allowed only where no network lies between the two ends. */
export function requireProtected(url: URL): void {
  const isLoopback = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(url.hostname);
  if (url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback)) return;
  if (url.protocol === 'http:')
    throw usage(`${shownUrl(url.href)} is plain http, which anyone on the way can alter. Use https`);
  throw usage(`cannot install from a "${url.protocol}" address. Use a path, or an https, ssh or file URL`);
}

/** Without the parts that hold passwords and tokens. */
export function shownUrl(url: string): string {
  return url
    .replace(/^(https?:\/\/)[^/]*@/, '$1')
    .replace(/^(ssh:\/\/[^/:@]*):[^/]*@/, '$1@')
    .replace(/[?#].*$/s, '');
}

function gitAddress(url: string, ref: string | undefined, fragment: string | undefined): Address {
  if (ref !== undefined && fragment && fragment !== ref) throw usage('give the ref once: after "#", or in --ref');
  const chosen = ref ?? (fragment || 'HEAD');
  if (!REF.test(chosen) || chosen.includes('..')) throw usage(`"${chosen}" is not the name of a branch, tag or commit`);
  if (/^ssh:\/\/(?:[^/]*@)?(?:-|%2d)|^ssh:\/\/(?:-|%2d)/i.test(url))
    throw usage('a host or user name cannot start with "-"');
  return { kind: 'git', url, isLocal: url.startsWith('file:'), ref: chosen };
}

function looksLikeRepository({ hostname, pathname }: URL): boolean {
  return /\.git\/?$/.test(pathname) || (FORGES.includes(hostname) && /^(?:\/[^/]+){2}\/?$/.test(pathname));
}

function parseUrl(text: string): URL {
  if (!URL.canParse(text)) throw usage(`${shownUrl(text)} is not a valid URL`);
  return new URL(text);
}

function localPath(url: URL): string {
  try {
    return fileURLToPath(url);
  } catch {
    throw usage(`${url.href} names no path on this machine. A file URL starts with file:///`);
  }
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

function usage(message: string): SkillwaxError {
  return new SkillwaxError('usage', message);
}
