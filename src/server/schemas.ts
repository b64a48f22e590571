// The JSON Schemas of the service's answers, for its OpenAPI document.
import { VERDICTS } from '../judge/verdict.ts';
import { SEVERITIES } from '../model.ts';
import { STATES } from '../signing/verification.ts';
import { REFUSALS } from './refusal.ts';

export const text = { type: 'string' };
export const whole = { type: 'integer' };
const flag = { type: 'boolean' };
const digest = { type: 'string', pattern: '^[0-9a-f]{64}$' };
const orNull = (schema: object): object => ({ anyOf: [schema, { type: 'null' }] });
const listOf = (items: object): object => ({ type: 'array', items });
export const named = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
/** Later versions may add other fields. */
export const fields = (always: object, sometimes: object = {}): object => ({
  type: 'object',
  required: Object.keys(always),
  properties: { ...always, ...sometimes },
});

const texts = listOf(text);
const severity = { enum: SEVERITIES };
const span = fields({ start: whole, end: whole });
const place = { path: text, line: whole, column: whole, excerpt: text };
const gaps = listOf(fields({ path: text, reason: text }));
const findings = listOf(named('Finding'));
const capabilities = listOf(named('Capability'));
const changedFiles = fields({ modified: texts, added: texts, removed: texts });
const policies = listOf(fields({ path: text, role: { enum: ['managed', 'default', 'named'] } }));
const reader = { reader: text, models: texts, promptVersion: whole };
const signer = { keyId: orNull(digest), name: orNull(text), trusted: flag };
const versions = { schemaVersion: { const: 1 }, tool: fields({ name: text, version: text }) };
export const head = { ...versions, rules: fields({ version: text, digest }) };

const scanSchemas = {
  Finding: fields(
    {
      rule: text,
      kind: { enum: ['security', 'format'] },
      severity,
      ...place,
      message: text,
      fix: text,
      allowed: orNull(fields({ reason: text })),
      sha256: orNull(digest),
    },
    {
      clause: text,
      acceptedBefore: fields({ reason: text }, { path: text, packet: text, date: text, reviewer: text }),
      highlight: span,
      decoded: fields({ how: text, text }),
      fullText: text,
      related: listOf(fields({ label: text, ...place }, { highlight: span })),
      more: whole,
    },
  ),
  Capability: fields({ id: text, value: text, path: text, line: whole }),
  Lineage: fields({
    name: text,
    fingerprint: digest,
    signer: orNull(digest),
    added: listOf(fields({ path: text, from: whole, to: whole })),
    removed: whole,
    samePublisher: flag,
    files: changedFiles,
    newCapabilities: capabilities,
  }),
  Report: fields(
    {
      target: text,
      name: orNull(text),
      fingerprint: orNull(digest),
      fileCount: whole,
      verdict: { enum: VERDICTS },
      findings,
      gaps,
      capabilities,
      files: listOf(
        fields({ path: text, size: whole, sha256: digest, role: text, readAs: text }, { runsUnasked: flag }),
      ),
      gitLeftOut: flag,
    },
    { lineage: orNull(named('Lineage')), secondRead: fields({ ...reader, complete: flag, leftOut: texts }) },
  ),
  ScanResult: fields({ ...head, packets: listOf(named('Report')) }, { policies, filesOutsidePackets: whole }),
};

const verifySchemas = {
  Signer: fields({
    ...signer,
    publicKey: orNull(text),
    trustedBy: { enum: ['identity', 'key', 'root', null] },
    claimedName: orNull(text),
    claimedKeyId: orNull(text),
  }),
  Screening: fields(
    { state: { enum: ['screened', 'self-screened', 'untrusted', 'other-files', 'none'] } },
    {
      claimedKeyId: orNull(text),
      keyId: digest,
      name: orNull(text),
      screenedAt: text,
      rules: fields({ version: orNull(text), digest }),
      scanner: orNull(text),
      nothingKnownFound: flag,
      warnings: orNull(whole),
      accepted: orNull(whole),
      acceptedFindings: listOf(fields({ rule: text, path: text, sha256: orNull(digest), severity, reason: text })),
      secondRead: orNull(fields({ ...reader, filesLeftOut: whole })),
    },
  ),
  Verification: fields({
    target: text,
    name: orNull(text),
    fingerprint: orNull(digest),
    obstacles: texts,
    archiveSha256: orNull(digest),
    fileCount: whole,
    state: { enum: STATES },
    states: listOf({ enum: STATES }),
    reason: orNull(text),
    revoked: fields({ key: flag, fingerprint: flag, reasons: texts }),
    changes: fields({ modified: texts, missing: texts, added: texts }),
    likelyCauses: listOf(fields({ cause: text, paths: texts, message: text })),
    signer: orNull(named('Signer')),
    signerRequired: flag,
    signedName: orNull(text),
    signedAt: orNull(text),
    signedVersion: orNull(text),
    expected: orNull({ type: 'object' }),
    pin: orNull({ type: 'object' }),
    screening: named('Screening'),
    notices: texts,
    passed: flag,
  }),
};

const diffSigner = orNull(fields(signer));
const changedLine = fields({ kind: { enum: ['added', 'removed'] }, line: whole, text, words: listOf(span) });
const gateSchemas = {
  Version: fields({
    target: text,
    name: orNull(text),
    fingerprint: orNull(digest),
    verdict: { enum: [...VERDICTS, null] },
    state: orNull(text),
    gaps,
  }),
  Diff: fields({
    old: named('Version'),
    new: named('Version'),
    identical: flag,
    files: changedFiles,
    changes: listOf(fields({ path: text, lines: listOf(changedLine), noLines: orNull(text) })),
    changedUnasked: texts,
    signer: fields({ changed: flag, old: diffSigner, new: diffSigner }),
    findings: fields({ new: findings, gone: findings }),
    capabilities: fields({ new: capabilities, gone: capabilities }),
  }),
  GateResult: fields(
    {
      ...head,
      decision: { enum: ['accept', 'review', 'reject'] },
      reasons: listOf(fields({ code: text, decision: { enum: ['review', 'reject'] }, message: text })),
      fingerprint: orNull(digest),
      archiveSha256: orNull(digest),
      policy: fields({ digest }),
      allowlist: fields({ digest }),
      scan: { allOf: [named('Report'), named('ScanResult')] },
      verification: { allOf: [named('Verification'), fields({ ...versions, packets: listOf(named('Verification')) })] },
      diff: orNull(named('Diff')),
      attestation: orNull(text),
    },
    { policies },
  ),
};

export const SCHEMAS = {
  ...scanSchemas,
  ...verifySchemas,
  ...gateSchemas,
  Error: fields({ error: fields({ code: { enum: Object.keys(REFUSALS) }, message: text }) }),
};
