import { VERDICTS } from '../judge/verdict.ts';
import { STATES } from '../signing/verification.ts';
import { TOOL } from '../tool.ts';
import { REFUSALS } from './refusal.ts';

const text = { type: 'string' };
const whole = { type: 'integer' };
const digest = { type: 'string', pattern: '^[0-9a-f]{64}$' };
const archive = { type: 'string', contentMediaType: 'application/octet-stream' };
const orNull = (schema: object): object => ({ anyOf: [schema, { type: 'null' }] });
const listOf = (items: object): object => ({ type: 'array', items });
const named = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
/** These fields are always there. Later versions may add others. */
const fields = (properties: object): object => ({ type: 'object', required: Object.keys(properties), properties });
const json = (description: string, schema: object): object => ({
  description,
  content: { 'application/json': { schema } },
});

const head = {
  schemaVersion: { const: 1 },
  tool: fields({ name: text, version: text }),
  rules: fields({ version: text, digest }),
};

const schemas = {
  Finding: fields({
    rule: text,
    kind: { enum: ['security', 'format'] },
    severity: { enum: ['block', 'warn', 'note'] },
    path: text,
    line: whole,
    column: whole,
    message: text,
    excerpt: text,
    fix: text,
    allowed: orNull(fields({ reason: text })),
    sha256: orNull(digest),
  }),
  Report: fields({
    target: text,
    name: orNull(text),
    fingerprint: orNull(digest),
    fileCount: whole,
    verdict: { enum: VERDICTS },
    findings: listOf(named('Finding')),
    gaps: listOf(fields({ path: text, reason: text })),
    capabilities: listOf(fields({ id: text, value: text, path: text, line: whole })),
    files: listOf(fields({ path: text, size: whole, sha256: digest, role: text, readAs: text })),
  }),
  Verification: fields({
    state: { enum: STATES },
    states: listOf({ enum: STATES }),
    changes: fields({ modified: listOf(text), missing: listOf(text), added: listOf(text) }),
    signer: orNull(fields({ keyId: orNull(digest), name: orNull(text), trusted: { type: 'boolean' } })),
    screening: fields({ state: { enum: ['screened', 'self-screened', 'untrusted', 'other-files', 'none'] } }),
  }),
  ScanResult: fields({ ...head, packets: listOf(named('Report')) }),
  GateResult: fields({
    ...head,
    decision: { enum: ['accept', 'review', 'reject'] },
    reasons: listOf(fields({ code: text, decision: { enum: ['review', 'reject'] }, message: text })),
    fingerprint: orNull(digest),
    archiveSha256: orNull(digest),
    policy: fields({ digest }),
    allowlist: fields({ digest }),
    scan: { allOf: [named('Report'), named('ScanResult')] },
    verification: { allOf: [named('Verification'), fields({ packets: listOf(named('Verification')) })] },
    diff: orNull({ type: 'object' }),
    attestation: orNull(text),
  }),
  Error: fields({ error: fields({ code: { enum: Object.keys(REFUSALS) }, message: text }) }),
};

const refused = (description: string): object => json(description, named('Error'));
const retryAfter = { 'Retry-After': { description: 'Seconds to wait.', schema: whole } };

function upload(operationId: string, summary: string, result: string, parts: object): object {
  return {
    operationId,
    summary,
    parameters: [{ name: 'target', in: 'query', description: 'What to call the upload in the answer.', schema: text }],
    requestBody: {
      required: true,
      description: 'A .skill, .zip, .tar or .tar.gz archive.',
      content: {
        'application/octet-stream': { schema: archive },
        'multipart/form-data': { schema: { type: 'object', required: ['packet'], properties: parts } },
      },
    },
    responses: {
      200: json('The result, whatever it is. A broken archive is a result too.', named(result)),
      400: refused('A malformed form or query, or an upload cut short.'),
      401: refused('The bearer token is missing or wrong.'),
      403: refused('A web page sent the request, and the service has no token.'),
      408: refused('The upload took too long.'),
      413: refused('The upload is too large.'),
      429: { ...refused('The queue is full.'), headers: retryAfter },
      500: refused('The worker failed. Nothing was decided.'),
      503: { ...refused('The service is stopping.'), headers: retryAfter },
      504: refused('The scan took too long. Nothing was decided.'),
    },
  };
}

function reading(operationId: string, summary: string, responses: object, security?: []): object {
  return { get: { operationId, summary, responses, security } };
}

export const OPENAPI = {
  openapi: '3.1.0',
  info: { title: 'skillwax gate', version: TOOL.version },
  security: [{ bearer: [] }, {}],
  paths: {
    '/v1/gate': {
      post: upload('gate', 'Decide on an upload.', 'GateResult', { packet: archive, previous: archive }),
    },
    '/v1/scan': { post: upload('scan', 'Scan an upload.', 'ScanResult', { packet: archive }) },
    '/healthz': reading(
      'health',
      'Whether the service takes uploads.',
      { 200: json('It does.', fields({ status: { const: 'ok' }, ...head })), 503: refused('It is stopping.') },
      [],
    ),
    '/metrics': reading('metrics', 'Prometheus metrics.', {
      200: { description: 'The text exposition format.', content: { 'text/plain': { schema: text } } },
      401: refused('The bearer token is missing or wrong.'),
    }),
    '/openapi.json': reading('openapi', 'This document.', { 200: json('OpenAPI 3.1.', { type: 'object' }) }, []),
  },
  components: { schemas, securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
};
