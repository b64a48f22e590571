import * as v from 'valibot';

/** Values that statements and trust files share. */
export const Digest = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const MAX_LABEL = 200;
export const Label = v.pipe(v.string(), v.maxLength(MAX_LABEL));
export const Timestamp = v.pipe(
  v.string(),
  v.regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z$/),
  v.check((text) => !Number.isNaN(Date.parse(text))),
);

export const DAY_MS = 24 * 60 * 60 * 1000;

/** RFC 3339 in UTC. Milliseconds are kept when there are any, so that two releases in one second have an order. */
export function timestampOf(time: Date): string {
  return time.toISOString().replace('.000Z', 'Z');
}

/** A day's grace covers a clock set to the wrong zone. */
export function isInFuture(timestamp: string, now: Date): boolean {
  return Date.parse(timestamp) > now.getTime() + DAY_MS;
}
