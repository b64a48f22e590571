import * as v from 'valibot';
import { type Report, SEVERITIES, SkillwaxError } from '../model.ts';
import { TOOL } from '../tool.ts';
import { STATEMENT_TYPE, sealStatement } from './bundle.ts';
import { Digest, Label, MAX_LABEL, Timestamp, timestampOf } from './fields.ts';
import type { Signer } from './keys.ts';
import { UNNAMED } from './statement.ts';
import { parseStrictJson, shaped, Unusable } from './strict-json.ts';
import type { AcceptedFinding, ScreeningRecord } from './verification.ts';

const PREDICATE_TYPE = 'https://in-toto.io/attestation/svr/v0.2';
const COMPLETE = 'SKILL_SCAN_COMPLETE';
const NO_BLOCKING_FINDINGS = 'SKILL_SCAN_NO_BLOCKING_FINDINGS';
const NO_FINDINGS = 'SKILL_SCAN_NO_FINDINGS';
/** Keeps a record far below the size of the file that holds it. The count of accepted findings is always whole. */
const MOST_LISTED = 100;
const MOST_MODELS = 8;

export interface AttestOptions {
  report: Report;
  rules: { version: string; digest: string };
  now: Date;
  /** SHA-256 of the policy that the screener applied. */
  policyDigest?: string | undefined;
  /** A URI for the screener. The default names its key. */
  verifierId?: string | undefined;
}

/**
 * One line for `skill.attestations.jsonl`, with its newline. Refuses a scan that was blocked or incomplete. It needs
 * the report alone, so that a service can keep its key away from the process that read the packet.
 */
export function attestScan(signer: Signer, options: AttestOptions): Uint8Array {
  const { report, rules, now, policyDigest, verifierId = `urn:skillwax:screener:${signer.publicKey.id}` } = options;
  const dirHash = report.fingerprint;
  if (dirHash === null) throw new SkillwaxError('refused', 'a packet with no fingerprint gets no screening record');
  if (report.verdict === 'blocked' || report.verdict === 'incomplete') {
    throw new SkillwaxError('refused', `a packet whose scan is ${report.verdict} gets no screening record`);
  }
  const annotations = {
    scanner: TOOL.version,
    version: rules.version,
    warnings: report.findings.filter(({ severity, allowed }) => severity === 'warn' && !allowed).length,
    accepted: report.findings.filter(({ allowed }) => allowed).length,
    ...listsOf(report),
  };
  const policies = [
    { name: 'ruleset', digest: { sha256: rules.digest }, annotations },
    ...(policyDigest ? [{ name: 'policy', digest: { sha256: policyDigest } }] : []),
  ];
  const predicate = {
    verifier: { id: verifierId, policies },
    timeCreated: timestampOf(now),
    properties: [COMPLETE, NO_BLOCKING_FINDINGS, ...(report.verdict === 'nothing-known-found' ? [NO_FINDINGS] : [])],
  };
  const subject = [{ name: report.name ?? UNNAMED, digest: { dirHash } }];
  return sealStatement({ _type: STATEMENT_TYPE, subject, predicateType: PREDICATE_TYPE, predicate }, signer);
}

function listsOf({ findings, secondRead }: Report): Partial<Pick<ScreeningRecord, 'acceptedFindings' | 'secondRead'>> {
  const accepted = new Map<string, AcceptedFinding>();
  const gravestFirst = SEVERITIES.flatMap((wanted) => findings.filter(({ severity }) => severity === wanted));
  for (const { rule, path, sha256, severity, allowed } of gravestFirst) {
    const key = `${rule} ${path}`;
    if (allowed && !accepted.has(key))
      accepted.set(key, { rule: short(rule), path: short(path), sha256, severity, reason: short(allowed.reason) });
  }
  return {
    ...(accepted.size > 0 && { acceptedFindings: [...accepted.values()].slice(0, MOST_LISTED) }),
    ...(secondRead && {
      secondRead: {
        reader: short(secondRead.reader),
        models: secondRead.models.slice(0, MOST_MODELS).map(short),
        promptVersion: secondRead.promptVersion,
        filesLeftOut: secondRead.leftOut.length,
      },
    }),
  };
}

function short(text: string): string {
  return text.length > MAX_LABEL ? `${text.slice(0, MAX_LABEL - 1)}…` : text;
}

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const Accepted = v.object({
  rule: Label,
  path: Label,
  sha256: v.nullable(Digest),
  severity: v.picklist(SEVERITIES),
  reason: Label,
});

const Annotations = v.partial(
  v.object({
    scanner: Label,
    version: Label,
    warnings: Count,
    accepted: Count,
    acceptedFindings: v.array(Accepted),
    secondRead: v.object({ reader: Label, models: v.array(Label), promptVersion: Count, filesLeftOut: Count }),
  }),
);

const Policy = v.object({
  name: v.optional(v.string()),
  digest: v.optional(v.object({ sha256: v.optional(Digest) })),
  annotations: v.optional(Annotations),
});

const Attestation = v.object({
  _type: v.literal(STATEMENT_TYPE),
  subject: v.strictTuple([v.object({ digest: v.object({ dirHash: Digest }) })]),
  predicateType: v.literal(PREDICATE_TYPE),
  predicate: v.object({
    verifier: v.object({ policies: v.array(Policy) }),
    timeCreated: Timestamp,
    properties: v.array(v.string()),
  }),
});

export function parseAttestation(payload: Uint8Array): { fingerprint: string; record: ScreeningRecord } {
  const what = 'its statement';
  const { subject, predicate } = shaped(Attestation, parseStrictJson(payload, what), what);
  const { verifier, timeCreated, properties } = predicate;
  const ruleset = verifier.policies.find(({ name }) => name === 'ruleset');
  if (!ruleset?.digest?.sha256) throw new Unusable('invalid', 'it names no rule set');
  if (!properties.includes(COMPLETE) || !properties.includes(NO_BLOCKING_FINDINGS)) {
    throw new Unusable('invalid', 'it does not record a complete scan without blocking findings');
  }
  const { scanner = null, version = null, warnings = null, accepted = null } = ruleset.annotations ?? {};
  return {
    fingerprint: subject[0].digest.dirHash,
    record: {
      screenedAt: timeCreated,
      rules: { version, digest: ruleset.digest.sha256 },
      scanner,
      nothingKnownFound: properties.includes(NO_FINDINGS) && !warnings,
      warnings,
      accepted,
      acceptedFindings: ruleset.annotations?.acceptedFindings ?? [],
      secondRead: ruleset.annotations?.secondRead ?? null,
    },
  };
}
