import { GAP_RULE } from '../../decide/gaps.ts';
import { applyAllowlist } from '../../judge/allowlist.ts';
import { SEVERITY_RANK, verdictOf } from '../../judge/verdict.ts';
import { type AllowlistEntry, type Report, SkillwaxError } from '../../model.ts';
import { addToAllowlist, hasContent } from '../../node/stores/allowlist.ts';
import { ownAllowlistPath } from '../../node/stores/policy-files.ts';
import { withoutBlocks } from '../../policy/managed.ts';
import { parseDigest } from '../../signing/expect.ts';
import { authorChecks } from '../check/author-checks.ts';
import { inOrder } from '../scan/in-order.ts';
import { type LoadedSetup, loadScanSetup, type ScanInputs, today } from '../scan/scan-setup.ts';
import { type TargetOptions, withTargets } from '../scan/targets.ts';
import { isOpen, itemsOfRule } from './choose.ts';
import { type Item, packetName, scanForReview } from './open-findings.ts';

export interface AcceptOptions extends Omit<ScanInputs, 'allowlist'>, TargetOptions {
  rule?: string | undefined;
  path?: string | undefined;
  all?: boolean | undefined;
  /** Take each line that has reopened, with its earlier reason. */
  again?: boolean | undefined;
  reason?: string | undefined;
  reviewer?: string | undefined;
  allowlist?: string | undefined;
  expires?: string | undefined;
  thisPacket?: boolean | undefined;
  expect?: string | undefined;
}

/** Gives the reason to accept an item with, or null to leave it open. */
export type Ask = (item: Item, left: number) => Promise<string | null>;

export interface Accepted {
  allowlist: string;
  taken: Item[];
  left: Item[];
  /** A block was taken, and stands all the same. */
  needsAdministrator: boolean;
  /** The packets that had something to accept, as they now scan. */
  reports: Report[];
}

/** Records a review: of what the options name, or else of each open finding as `ask` is answered. */
export async function accept(typed: readonly string[], options: AcceptOptions, ask?: Ask): Promise<Accepted> {
  const allowlist = options.allowlist ?? ownAllowlistPath();
  const setup = await setupFor(options);
  const { reports, items } = await scanAll(typed, options, setup);
  if (options.rule === GAP_RULE) return acceptGaps(reports, allowlist, options);

  const { rule, path, all } = options;
  const offered = rule === undefined ? items.filter(isOpen) : itemsOfRule(items, typed.join(', '), rule, path, all);
  const entries: AllowlistEntry[] = [];
  const taken: Item[] = [];
  for (const [index, item] of offered.entries()) {
    if (item.sha256 === null) continue;
    const isCovered = entries.some((entry) => covers(entry, item));
    const reason = isCovered ? null : ask ? await ask(item, offered.length - index) : reasonFor(item, options);
    if (reason !== null) entries.push(entryFor(item, item.sha256, reason, options));
    if (reason !== null || isCovered) taken.push(item);
    // A walk can be broken off at any question.
    if (reason !== null && ask) await addToAllowlist(allowlist, entries.slice(-1));
  }
  if (!ask) await addToAllowlist(allowlist, merged(entries));

  const isManaged = setup.policies.some(({ role }) => role === 'managed');
  const needsAdministrator = isManaged && taken.some(({ severity }) => severity === 'block');
  const inForce = isManaged ? withoutBlocks(entries) : entries;
  const touched = [...new Set(offered.map(({ report }) => report))];
  const left = offered.filter((item) => !taken.includes(item));
  return { allowlist, taken, left, needsAdministrator, reports: touched.map((report) => rescored(report, inForce)) };
}

async function setupFor(options: AcceptOptions): Promise<LoadedSetup> {
  const { allowlist, rule: id } = options;
  const setup = await loadScanSetup({ ...options, allowlist: allowlist && hasContent(allowlist) ? [allowlist] : [] });
  if (id === undefined || id === GAP_RULE) return setup;
  const rule = setup.rules.rule(id);
  if (!rule) throw new SkillwaxError('usage', `unknown rule id "${id}". \`skillwax rules list\` shows them all`);
  return rule.raisedBy === 'check'
    ? { ...setup, adjustments: [authorChecks({}), ...(setup.adjustments ?? [])] }
    : setup;
}

function scanAll(
  typed: readonly string[],
  options: AcceptOptions,
  setup: LoadedSetup,
): Promise<{ reports: Report[]; items: Item[] }> {
  return withTargets(typed, options, setup.limits, async ({ packets }) => {
    const all: { reports: Report[]; items: Item[] } = { reports: [], items: [] };
    for await (const { report, items } of inOrder(packets, setup, (found) => scanForReview(found, setup))) {
      checkExpected(report, options);
      all.reports.push(report);
      all.items = all.items.concat(items);
    }
    return all;
  });
}

function checkExpected({ target, fingerprint }: Report, { expect }: AcceptOptions): void {
  if (expect === undefined || parseDigest(expect) === fingerprint) return;
  throw new SkillwaxError(
    'refused',
    `${target} is not the packet expected: its fingerprint is ${fingerprint ?? 'none'}`,
  );
}

function reasonFor({ earlier }: Item, { again, all, rule, reason }: AcceptOptions): string | null {
  if (again && earlier) return earlier.reason;
  return all || rule !== undefined ? (reason ?? null) : null;
}

/** The same file often stands in several packets, and is read once. */
function covers(entry: AllowlistEntry, { rule, sha256, severity, report }: Item): boolean {
  const isThere =
    entry.rule === rule && entry.sha256 === sha256 && (entry.fingerprint ?? report.fingerprint) === report.fingerprint;
  return isThere && SEVERITY_RANK[entry.severity ?? 'block'] <= SEVERITY_RANK[severity];
}

/** Of two entries for one file, the later is the graver. */
function merged(entries: readonly AllowlistEntry[]): AllowlistEntry[] {
  return [...new Map(entries.map((entry) => [`${entry.rule} ${entry.sha256} ${entry.fingerprint}`, entry])).values()];
}

function entryFor(item: Item, sha256: string, reason: string, options: AcceptOptions): AllowlistEntry {
  const { rule, severity, path, lines, report } = item;
  return {
    rule,
    sha256,
    reason: reason.trim(),
    ...(severity !== 'block' && { severity }),
    ...(options.thisPacket && { fingerprint: fingerprintOf(report) }),
    path,
    ...notesFor(report, options),
    ...(lines.length > 0 && { lines: [...new Set(lines)] }),
  };
}

function notesFor(report: Report, { expires, reviewer }: AcceptOptions): Partial<AllowlistEntry> {
  return { packet: packetName(report), date: today(), ...(reviewer && { reviewer }), ...(expires && { expires }) };
}

function fingerprintOf({ target, fingerprint }: Report): string {
  if (fingerprint === null) throw new SkillwaxError('refused', `${target} has no fingerprint`);
  return fingerprint;
}

/** A gap can hide a block, so it is accepted only by name, and for one packet at a time. */
async function acceptGaps(reports: Report[], allowlist: string, options: AcceptOptions): Promise<Accepted> {
  const [report, other] = reports.filter(({ gaps }) => gaps.length > 0);
  if (!report) throw new SkillwaxError('usage', 'there is no gap to accept');
  if (other) throw new SkillwaxError('usage', `several packets have gaps. Name one, such as ${report.target}`);
  const entry = { rule: GAP_RULE, sha256: fingerprintOf(report), reason: options.reason?.trim() ?? '' };
  await addToAllowlist(allowlist, [{ ...entry, ...notesFor(report, options) }]);
  return { allowlist, taken: [], left: [], needsAdministrator: false, reports: [report] };
}

function rescored(report: Report, entries: readonly AllowlistEntry[]): Report {
  const findings = applyAllowlist(report.findings, entries, report.fingerprint);
  return { ...report, findings, verdict: verdictOf(findings, report.gaps) };
}
