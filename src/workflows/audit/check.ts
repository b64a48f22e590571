import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Locked } from '../../decide/locked.ts';
import { asRecorded, type LockEntry } from '../../decide/record.ts';
import { type Standing, standingOf } from '../../decide/standing.ts';
import { withTakeover } from '../../decide/takeover.ts';
import { verdictOf } from '../../judge/verdict.ts';
import type { Limits, Packet, Report } from '../../model.ts';
import { readInstalled } from '../../node/agents/read-installed.ts';
import type { Installed } from '../../node/agents/search.ts';
import { isSkillFileName } from '../../packet/layout.ts';
import { withOpenClawMarkersSetAside } from '../../packet/markers.ts';
import { scanPacket } from '../../scan.ts';
import { type VerifyOptions, verifyPacket } from '../../signing/verify.ts';
import type { LoadedSetup } from '../scan/scan-setup.ts';

export interface Checker {
  setup: LoadedSetup;
  verify: VerifyOptions;
}

const OTHER_AGENTS_MANIFESTS = ['.codex-plugin/plugin.json', 'gemini-extension.json'];

/** One read of an installed copy, judged for both `audit` and the load hook. */
export async function checkInstalled(
  read: Packet,
  target: string,
  entry: LockEntry | null,
  checker: Checker,
  locked?: Locked | null,
): Promise<Standing> {
  const { setup, verify } = checker;
  const packet = asCompared(read, [entry, locked], verify);
  const report = withTakeover(
    await scanInstalled(packet, target, setup),
    entry?.takeover,
    verify.trust,
    setup.policies,
  );
  return standingAfterScan(packet, report, entry, checker);
}

export async function scanInstalled(packet: Packet, target: string, setup: LoadedSetup): Promise<Report> {
  const report = await scanPacket(packet, target, setup);
  const notMeant = rulesNotMeantFor(packet, target);
  if (notMeant.length === 0) return report;
  const findings = report.findings.filter(({ rule }) => !notMeant.includes(rule));
  return { ...report, findings, verdict: verdictOf(findings, report.gaps) };
}

/** A command file is read as a lone SKILL.md, but needs no frontmatter. Another agent's plugin needs no SKILL.md. */
function rulesNotMeantFor({ form, files }: Packet, target: string): string[] {
  if (form === 'file')
    return isSkillFileName(basename(target)) ? [] : ['frontmatter.missing', 'frontmatter.missing-field'];
  return files.some(({ path }) => OTHER_AGENTS_MANIFESTS.includes(path)) ? ['skill.missing'] : [];
}

export function standingAfterScan(
  packet: Packet,
  report: Report,
  entry: LockEntry | null,
  { setup: { policy, allowlist }, verify }: Checker,
): Standing {
  const verification = verifyPacket(packet, { ...verify, ...asRecorded(entry, packet), pin: entry?.pin });
  return standingOf({ packet, entry, verification, report, policy, allowlist });
}

/** Without the notes that an agent's installer left in it, unless a record names the copy with them. */
export function asCompared(
  read: Packet,
  records: readonly ({ fingerprint: string } | null | undefined)[],
  verify?: VerifyOptions,
): Packet {
  const withdrawn = verify?.trust?.revoked.fingerprints ?? [];
  return withOpenClawMarkersSetAside(read, [...records.map((record) => record?.fingerprint), ...withdrawn]);
}

/** What is at a recorded place that exists. */
export function copyAt(path: string): Installed {
  return { path, kind: statSync(path).isDirectory() ? 'skill' : 'command' };
}

export async function readCopyAt(record: { location: string; fingerprint: string }, limits: Limits): Promise<Packet> {
  return asCompared(await readInstalled(copyAt(record.location), limits), [record]);
}
