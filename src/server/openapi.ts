import { TOOL } from '../tool.ts';
import { fields, head, named, SCHEMAS, text, whole } from './schemas.ts';

const archive = { type: 'string', contentMediaType: 'application/octet-stream' };
const json = (description: string, schema: object): object => ({
  description,
  content: { 'application/json': { schema } },
});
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
      429: { ...refused('The queue, or the memory for uploads, is full.'), headers: retryAfter },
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
  components: { schemas: SCHEMAS, securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
};
