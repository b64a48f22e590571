import * as v from 'valibot';
import { savedText } from '../../formats/saved-text.ts';
import { findingKey, surplus } from '../../judge/diff.ts';
import { type Gap, type Report, SEVERITIES, SkillwaxError } from '../../model.ts';
import { readNamedFile } from '../../node/fs/files.ts';
import { withoutCommit } from './targets.ts';

const EarlierReport = v.object({
  target: v.string(),
  fingerprint: v.nullable(v.string()),
  gaps: v.array(v.object({ path: v.string(), reason: v.string() })),
  findings: v.array(
    v.object({
      ...{ rule: v.string(), path: v.string(), message: v.string(), excerpt: v.string() },
      severity: v.picklist(SEVERITIES),
      sha256: v.nullable(v.string()),
      more: v.optional(v.number()),
      allowed: v.nullable(v.object({ reason: v.string() })),
    }),
  ),
});

/** The findings and gaps of an earlier scan, against which a rescan shows only what is new. */
export class Baseline {
  /** How many open findings and gaps have been left out. */
  known = 0;
  private readonly byPlace = new Map<string, string[]>();
  private readonly byFingerprint = new Map<string | null, string[]>();

  /** Under an administrator's policy only that policy's allowlists clear a block, so `keepsBlocks` shows them all. */
  constructor(path: string, keepsBlocks: boolean) {
    for (const { target, fingerprint, findings, gaps } of earlierReports(path)) {
      const known = findings.filter(({ severity }) => !keepsBlocks || severity !== 'block');
      const keys = [...known.map(findingKey), ...gaps.map(gapKey)];
      this.byPlace.set(withoutCommit(target), keys);
      if (fingerprint !== null) this.byFingerprint.set(fingerprint, keys);
    }
  }

  /** The report with only its new findings and gaps, and its verdict as it is. Null when nothing is new. */
  newIn(report: Report): Report | null {
    const earlier = this.byPlace.get(withoutCommit(report.target)) ?? this.byFingerprint.get(report.fingerprint) ?? [];
    const open = report.findings.filter(({ allowed }) => !allowed);
    const [findings, gaps] = [surplus(open, earlier, findingKey), surplus(report.gaps, earlier, gapKey)];
    this.known += open.length + report.gaps.length - findings.length - gaps.length;
    return findings.length + gaps.length > 0 ? { ...report, findings, gaps } : null;
  }
}

function earlierReports(path: string): v.InferOutput<typeof EarlierReport>[] {
  const text = savedText(readNamedFile(path, 'the earlier scan')).trim();
  try {
    const isLines = /^\{.*\}\r?\n/.test(text);
    const documents = isLines ? text.split(/\s*\n/).map((line) => JSON.parse(line)) : [JSON.parse(text)];
    return v.parse(
      v.array(EarlierReport),
      documents.flatMap((document) => document.packets ?? [document]),
    );
  } catch (cause) {
    throw new SkillwaxError('bad-config', `${path} is not the whole output of a scan with --format json or jsonl`, {
      cause,
    });
  }
}

function gapKey({ path, reason }: Gap): string {
  return JSON.stringify([path, reason]);
}
