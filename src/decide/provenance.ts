/** Where a copy came from, in the parts that fetching it again needs. */
export interface Provenance {
  /** An absolute path, or the address of an archive or repository. */
  source: string;
  /** What `--skill` takes to pick it there. */
  skill: string | null;
  /** The branch, tag or commit that an update follows. Null unless the source is a repository. */
  ref: string | null;
  commit: string | null;
}

/** A source as `install` prints it, with what was asked of it. */
export interface Fetched {
  source: string;
  ref?: string | null | undefined;
  /** Its name in the source's marketplace file, when it was picked by that. */
  plugin?: string | undefined;
}

const ADDRESS = /^(?:[a-z][a-z0-9+.-]+:\/\/(?:[^/]*@)?|\w[\w.-]*@)([^/:]*)(?::\d+(?=\/))?[:/]?(.*)$/is;
const AT_COMMIT = /^([^#]*)#([0-9a-f]{40}|[0-9a-f]{64})(?::(.*))?$/s;
export const FORGES = ['github.com', 'gitlab.com', 'codeberg.org', 'bitbucket.org'];

export function isAddress(source: string): boolean {
  return ADDRESS.test(source);
}

/** How `--skill` and an address name a listed plugin, so that no folder of the same name is taken for it. */
export function pluginPick(name: string): string {
  return `plugin:${name}`;
}

/** `market/plugin:kit` is the plugin that the marketplace in the folder `market` lists as `kit`. */
export function splitPick(pick: string): { folder: string; plugin: string | null } {
  const [, folder = '', plugin] = /^(?:(.*?)\/)?plugin:(.+)$/s.exec(pick) ?? [];
  return plugin === undefined ? { folder: pick, plugin: null } : { folder, plugin };
}

export function provenanceFrom({ source, ref, plugin }: Fetched): Provenance {
  const [, repository, commit, folder = '.'] = AT_COMMIT.exec(isAddress(source) ? source : '') ?? [];
  if (repository === undefined || commit === undefined)
    return { source, skill: plugin === undefined ? null : pluginPick(plugin), ref: null, commit: null };
  return { source: repository, skill: folder, ref: ref ?? 'HEAD', commit };
}

export function provenanceOf(entry: { origin: Fetched | null; adoptedFrom?: Provenance } | null): Provenance | null {
  return entry?.origin ? provenanceFrom(entry.origin) : (entry?.adoptedFrom ?? null);
}

/** Whether whoever publishes at the one also publishes at the other, as far as addresses tell. */
export function isSamePublishingPlace(left: Provenance, right: Provenance): boolean {
  return publishingPlace(left) === publishingPlace(right);
}

/** A repository is one place by https or by ssh. A download's file, and often its folder, is named for its release. */
function publishingPlace({ source, ref }: Provenance): string {
  const [, host, path = ''] = ADDRESS.exec(source) ?? [];
  if (host === undefined) return source;
  const isForge = FORGES.includes(host.toLowerCase());
  const parts = (isForge ? path.toLowerCase() : path).replace(/(?:\/?\.git)?\/*$/, '').split('/');
  if (ref !== null) return [host.toLowerCase(), ...parts].join('/');
  const folders = parts.slice(0, -1).filter((part) => !/^v?\d+(?:\.\d+)+|^v\d+$/.test(part));
  return [host.toLowerCase(), ...(isForge ? parts.slice(0, 2) : folders)].join('/');
}
