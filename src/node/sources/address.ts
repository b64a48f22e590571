import { existsSync, statSync } from 'node:fs';
import { unescape as unescaped } from 'node:querystring';
import { fileURLToPath } from 'node:url';
import { FORGES, isAddress, splitPick } from '../../decide/provenance.ts';
import { SkillwaxError } from '../../model.ts';

export interface GitAddress {
  kind: 'git';
  url: string;
  isLocal: boolean;
  ref: string;
  /** The folder of the commit that it names, or `''`. */
  folder: string;
  /** The plugin that it names, of those that the folder's marketplace file lists. */
  plugin: string | null;
  /** It was copied from a browser, so a branch's name with a `/` runs on into `folder`. */
  isPage: boolean;
}

export type Address = { kind: 'path'; path: string } | { kind: 'download'; url: URL } | GitAddress;

const SCHEME = /^([a-z][a-z0-9+.-]+):(?:\/\/|:)/i;
const SCP_FORM = /^\w[\w.-]*@\w[\w.-]*:[^\s-]\S*$/;
/** The page of a folder or file, as GitLab, GitHub, Codeberg and Bitbucket write it: the repository, then the rest. */
const PAGES = [/^(.+?)\/-\/(?:tree|blob)\/(.+)$/, /^(\/[^/]+\/[^/]+)\/(?:tree|blob|src\/(?:branch|tag|commit))\/(.+)$/];
const BITBUCKET_PAGE = /^(\/[^/]+\/[^/]+)\/src\/(.+)$/;
const COMMIT = /^(?:[0-9a-f]{40}|[0-9a-f]{64})(?::|$)/;
const ARCHIVE = /\.(?:zip|skill|tar|tgz|gz)$/i;
/** A branch, tag or commit. It cannot be taken for an option, a refspec or a pattern. */
const isRef = (name: string): boolean => /^[\p{L}\p{N}_@][\p{L}\p{N}_@./+=#-]*$/u.test(name);

/** What the user typed, as a place to read from. `ref` is the value of `--ref`. */
export function parseAddress(typed: string, ref?: string): Address {
  const [, address = '', fragment] = /^([^#]*)(?:#(.*))?$/s.exec(typed) ?? [];
  // Never by what exists: a checkout can hold a folder `https:`, whose files would then stand in for the download.
  const isPath = !(SCHEME.test(address) || SCP_FORM.test(address)) || (!isAddress(address) && existsSync(typed));
  if (isPath && ref !== undefined) throw usage('--ref needs a git URL. For a repository on this machine, use file://');
  if (isPath) return { kind: 'path', path: typed };
  if (SCP_FORM.test(address)) return gitAddress(address, ref, fragment);

  const isMarkedGit = /^git\+/i.test(address);
  const url = parseUrl(isMarkedGit ? address.slice('git+'.length) : address);
  if (url.protocol === 'file:' && isFile(localPath(url))) return parseAddress(localPath(url), ref);
  if (url.protocol !== 'file:' && url.protocol !== 'ssh:') requireProtected(url);
  const page = pageAddress(url, ref);
  if (page) return page;
  const hasRef = ref !== undefined || (COMMIT.test(fragment ?? '') && !ARCHIVE.test(url.pathname));
  const isGit = isMarkedGit || hasRef || !url.protocol.startsWith('http') || looksLikeRepository(url);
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
  return withoutLogin(url).replace(/[?#].*$/s, '');
}

/** A target as it was typed, with its `#REF` and without an address's password or query. */
export function shownTarget(typed: string): string {
  return SCHEME.test(typed) ? withoutLogin(typed).replace(/^([^?#]*)\?[^#]*/, '$1') : typed;
}

function withoutLogin(url: string): string {
  return url.replace(/^((?:git\+)?https?:\/\/)[^/]*@/i, '$1').replace(/^((?:git\+)?ssh:\/\/[^/:@]*):[^/]*@/i, '$1@');
}

/** How a packet of a repository is shown and stored. `parseAddress` reads it back. */
export function gitSource(repository: string, ref: string, folder: string): string {
  return `${repository}#${ref}${folder && `:${folder}`}`;
}

export function checkedRef(ref: string): string {
  if (isRef(ref) && !ref.includes('..')) return ref;
  throw usage(`"${ref}" is not the name of a branch, tag or commit`);
}

/** The fragment is `REF`, `REF:FOLDER` or `:FOLDER`. Git allows no colon in a ref. */
function gitAddress(url: string, ref: string | undefined, fragment = ''): GitAddress {
  const [, inUrl = '', folder = ''] = /^([^:]*):?(.*?)\/*$/s.exec(fragment) ?? [];
  if (ref !== undefined && inUrl && inUrl !== ref) throw usage('give the ref once: in the address, or in --ref');
  const chosen = checkedRef(ref ?? (inUrl || 'HEAD'));
  if (/^ssh:\/\/(?:[^/]*@)?(?:-|%2d)|^ssh:\/\/(?:-|%2d)/i.test(url))
    throw usage('a host or user name cannot start with "-"');
  return { kind: 'git', url, isLocal: url.startsWith('file:'), ref: chosen, ...splitPick(folder), isPage: false };
}

function pageAddress(url: URL, ref: string | undefined): GitAddress | null {
  if (!url.protocol.startsWith('http') || ARCHIVE.test(url.pathname)) return null;
  const forms = url.hostname === 'bitbucket.org' ? [BITBUCKET_PAGE] : PAGES;
  const [, repository, rest] = forms.map((form) => form.exec(url.pathname)).find(Boolean) ?? [];
  if (repository === undefined || rest === undefined) return null;
  const fragment = unescaped(rest)
    .replace(/\/SKILL\.md$/i, '')
    .replace('/', ':');
  return {
    ...gitAddress(url.href.slice(0, url.href.indexOf('/', 'https://'.length)) + repository, ref, fragment),
    isPage: true,
  };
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
