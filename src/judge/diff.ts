import type { Capability, Finding, Gap, Packet, Report, Verdict } from '../model.ts';
import { comparePaths } from '../packet/names.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { changedWords, type FileChange } from './changed-words.ts';

/** Who signed one version. A verification's `signer` fits. */
export interface DiffSigner {
  keyId: string | null;
  /** The user's own name for the signer, from their trust. */
  name: string | null;
  trusted: boolean;
}

export interface Version {
  report: Report;
  /** Null when it is unsigned, or its signature cannot be used. */
  signer: DiffSigner | null;
  /** The state that verifying it gave, such as `changed`. */
  state?: string | undefined;
  /** Without it, no changed words are given. */
  packet?: Packet | undefined;
}

export interface DiffSide {
  target: string;
  name: string | null;
  fingerprint: string | null;
  /** Null for a version that is known only from an index. */
  verdict: Verdict | null;
  state: string | null;
  /** What was not read was not compared. */
  gaps: Gap[];
}

/** What differs between two versions of a packet. It holds packet text: escape that before printing. */
export interface PacketDiff {
  old: DiffSide;
  new: DiffSide & { verdict: Verdict };
  /** Both were read in full, and nothing below differs. */
  identical: boolean;
  files: { modified: string[]; added: string[]; removed: string[] };
  /** The words that differ in each modified or added file. A container's members are only listed. */
  changes: FileChange[];
  /** The modified or added files that run without being asked. */
  changedUnasked: string[];
  signer: { changed: boolean; old: DiffSigner | null; new: DiffSigner | null };
  findings: { new: Finding[]; gone: Finding[] };
  capabilities: { new: Capability[]; gone: Capability[] };
}

/** `rules` mask the secrets among the changed words. */
export function diffVersions(old: Version, now: Version, rules?: RuleSet): PacketDiff {
  const files = diffFiles(old.report, now.report);
  const signer = { changed: !isSameSigner(old.signer, now.signer), old: old.signer, new: now.signer };
  const findings = diffBy(old.report.findings, now.report.findings, findingKey);
  const capabilities = diffBy(old.report.capabilities, now.report.capabilities, ({ id, value }) => `${id} ${value}`);
  const lists = [files, findings, capabilities].flatMap((group): unknown[][] => Object.values(group));
  const isWhole = [old, now].every(({ report }) => report.fingerprint !== null && report.gaps.length === 0);
  const identical = isWhole && !signer.changed && lists.every((list) => list.length === 0);
  return {
    old: sideOf(old),
    new: sideOf(now),
    identical,
    files,
    changes: old.packet && now.packet && rules ? changesOf(old.packet, now.packet, files, rules) : [],
    changedUnasked: unaskedAmong(files, now.report),
    signer,
    findings,
    capabilities,
  };
}

function changesOf(old: Packet, now: Packet, { modified, added }: PacketDiff['files'], rules: RuleSet): FileChange[] {
  const before = new Map(old.files.map((file) => [file.path, file]));
  const changed = new Set([...modified, ...added]);
  return now.files
    .filter(({ path }) => changed.has(path))
    .map((file) => changedWords(before.get(file.path), file, rules));
}

export function unaskedAmong({ modified, added }: PacketDiff['files'], { files }: Report): string[] {
  const changed = new Set([...modified, ...added]);
  return files.filter(({ path, runsUnasked }) => runsUnasked && changed.has(path)).map(({ path }) => path);
}

export function sideOf({ report: { target, name, fingerprint, verdict, gaps }, state }: Version): PacketDiff['new'] {
  return { target, name, fingerprint, verdict, state: state ?? null, gaps };
}

/** Members of containers are listed too, so that a changed part of a document has a name. */
function diffFiles(old: Report, now: Report): PacketDiff['files'] {
  const digestsOf = ({ files }: Report): Map<string, string> =>
    new Map(files.filter(({ role }) => role === 'content').map(({ path, sha256 }) => [path, sha256]));
  const [before, after] = [digestsOf(old), digestsOf(now)];
  const paths = [...new Set([...before.keys(), ...after.keys()])].sort(comparePaths);
  return {
    modified: paths.filter((path) => before.has(path) && after.has(path) && before.get(path) !== after.get(path)),
    added: paths.filter((path) => !before.has(path) && !mayBeUnread(path, old)),
    removed: paths.filter((path) => !after.has(path) && !mayBeUnread(path, now)),
  };
}

/** A gap about the whole packet hides files only where it cost the packet its fingerprint. */
function mayBeUnread(path: string, { gaps, fingerprint }: Report): boolean {
  return gaps.some((gap) =>
    gap.path === '.' ? fingerprint === null : [`${gap.path}/`, `${gap.path}!/`].some((it) => `${path}/`.startsWith(it)),
  );
}

/** A new key under the same trusted name is a rotation, not another signer. */
function isSameSigner(old: DiffSigner | null, now: DiffSigner | null): boolean {
  if (old === null || now === null) return old === now;
  return old.keyId === now.keyId || (old.name !== null && old.name === now.name);
}

/** A finding that only moved is the same one. Where no excerpt shows all that matched, the file's content stands in. */
export function findingKey(finding: Omit<Finding, 'kind' | 'line' | 'column' | 'fix'>): string {
  const { rule, severity, path, message, excerpt, sha256, more, allowed } = finding;
  const content = excerpt === '' || more ? sha256 : null;
  return JSON.stringify([rule, severity, path, message, excerpt.trim(), content, allowed === null]);
}

function diffBy<Item>(old: Item[], now: Item[], keyOf: (item: Item) => string): { new: Item[]; gone: Item[] } {
  return { new: surplus(now, old.map(keyOf), keyOf), gone: surplus(old, now.map(keyOf), keyOf) };
}

/** Counted, so that a second copy of a known line is new. */
export function surplus<Item>(items: Item[], otherKeys: readonly string[], keyOf: (item: Item) => string): Item[] {
  const unmatched = new Map<string, number>();
  for (const key of otherKeys) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = keyOf(item);
    const left = unmatched.get(key) ?? 0;
    unmatched.set(key, left - 1);
    return left <= 0;
  });
}
