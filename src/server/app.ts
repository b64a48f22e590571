import { randomUUID } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { toJson } from '../formats/visible.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import type { Signer } from '../signing/keys.ts';
import { TOOL } from '../tool.ts';
import { countersigned } from '../workflows/gate/gate-upload.ts';
import { requireAccess } from './access.ts';
import type { Job } from './job.ts';
import { type Answered, Metrics } from './metrics.ts';
import { OPENAPI } from './openapi.ts';
import { REFUSALS, Refusal } from './refusal.ts';
import type { Uploads } from './uploads.ts';
import type { Workers } from './workers.ts';

export interface Parts {
  rules: RuleSet;
  workers: Workers;
  uploads: Uploads;
  signer: Signer | undefined;
  token: string | null;
  isDraining(): boolean;
  log(event: string, details?: object): void;
}

type Env = { Bindings: HttpBindings; Variables: { details: Partial<Answered> } };

const JSON_TYPE = { 'content-type': 'application/json; charset=utf-8', 'x-content-type-options': 'nosniff' };
const REFUSAL_HEADERS: Partial<Record<Refusal['code'], Record<string, string>>> = {
  unauthorized: { 'www-authenticate': 'Bearer' },
  'upload-timeout': { connection: 'close' },
  busy: { 'retry-after': '1' },
  draining: { 'retry-after': '1' },
};
const LINGER_MS = 2000;

export function createApp(parts: Parts): Hono<Env> {
  const { rules, workers, uploads } = parts;
  const metrics = new Metrics(rules, { activeJobs: () => workers.active, heldBytes: () => uploads.heldBytes });
  const access = requireAccess(parts.token);
  const health = {
    status: 'ok',
    schemaVersion: 1,
    tool: TOOL,
    rules: { version: rules.version, digest: rules.digest },
  };
  return new Hono<Env>()
    .use(observe(metrics, parts))
    .post('/v1/gate', access, (context) => answerUpload(context, 'gate', parts))
    .post('/v1/scan', access, (context) => answerUpload(context, 'scan', parts))
    .get('/healthz', (context) => context.json(health))
    .get('/openapi.json', (context) => context.json(OPENAPI))
    .get('/metrics', access, async (context) =>
      context.body(await metrics.registry.metrics(), 200, { 'content-type': metrics.registry.contentType }),
    )
    .notFound(unrouted)
    .onError((error, context) =>
      refuse(context, error instanceof Refusal ? error : new Refusal('failed', 'The service failed.')),
    );
}

async function answerUpload(context: Context<Env>, kind: Job['kind'], parts: Parts): Promise<Response> {
  const { uploads, workers, signer } = parts;
  const { target = 'upload', ...unknown } = context.req.query();
  // An option that was silently ignored would look as if it had been applied.
  if (Object.keys(unknown).length > 0) throw new Refusal('bad-request', 'The only query parameter is "target".');
  const contentType = context.req.header('content-type') ?? '';
  const details = context.get('details');
  uploads.checkDeclaredSize(context.env.incoming);
  workers.checkRoom();
  const left = new AbortController();
  context.env.outgoing.once('close', () => {
    if (!context.env.outgoing.writableEnded) left.abort();
  });
  const outcome = await uploads.receive(context.env.incoming, (body) => {
    details.bytes = body.length;
    return workers.run({ kind, body, contentType, target }, left.signal);
  });
  if ('badRequest' in outcome) throw new Refusal('bad-request', outcome.badRequest);
  if ('scan' in outcome) {
    const [report] = outcome.scan.packets;
    Object.assign(details, { fingerprint: report?.fingerprint, verdict: report?.verdict });
    return context.body(toJson(outcome.scan), 200, JSON_TYPE);
  }
  const result = countersigned(outcome.gate, signer, new Date());
  const { fingerprint, decision, reasons, scan } = result;
  Object.assign(details, { fingerprint, verdict: scan.verdict, decision, reasons: reasons.map(({ code }) => code) });
  return context.body(toJson(result), 200, JSON_TYPE);
}

/** Around every route: the drain, the log and the metrics. */
function observe(metrics: Metrics, { isDraining, log }: Parts): MiddlewareHandler<Env> {
  return async (context, next) => {
    const started = performance.now();
    const id = randomUUID();
    context.env.outgoing.setHeader('x-request-id', id);
    context.set('details', {});
    if (isDraining()) context.res = refuse(context, new Refusal('draining', 'The service is stopping.'));
    else await next();
    if (isDraining()) context.env.outgoing.setHeader('connection', 'close');
    await linger(context.env);
    const { method, path } = context.req;
    const route = Object.hasOwn(OPENAPI.paths, path) ? path : 'other';
    const milliseconds = Math.round((performance.now() - started) * 10) / 10;
    const answered = { id, method, route, status: context.res.status, milliseconds, ...context.get('details') };
    metrics.record(answered);
    if (method !== 'GET' || answered.status !== 200) log('request', answered);
  };
}

/** Closing under a client that is still sending resets the connection, and it would never read the refusal. */
async function linger({ incoming, outgoing }: HttpBindings): Promise<void> {
  if (incoming.complete || incoming.destroyed || outgoing.shouldKeepAlive) return;
  await new Promise<void>((resolve) => {
    setTimeout(resolve, LINGER_MS).unref();
    incoming.once('end', resolve).once('close', resolve).resume();
  });
}

function unrouted(context: Context<Env>): Response {
  const { path } = context.req;
  if (!Object.hasOwn(OPENAPI.paths, path)) return refuse(context, new Refusal('not-found', 'See /openapi.json.'));
  const allow = path.startsWith('/v1/') ? 'POST' : 'GET';
  context.header('allow', allow);
  return refuse(context, new Refusal('method-not-allowed', `Use ${allow}.`));
}

function refuse(context: Context<Env>, { code, message }: Refusal): Response {
  context.get('details').error = code;
  return context.body(toJson({ error: { code, message } }), REFUSALS[code], { ...JSON_TYPE, ...REFUSAL_HEADERS[code] });
}
