import { type BaseIssue, type GenericSchema, getDotPath, type InferOutput, safeParse } from 'valibot';
import { messageOf } from '../model.ts';

/** Why a signature or a record cannot be used. Verifying turns it into a state, so it never reaches a caller. */
export class Unusable extends Error {
  readonly state: 'invalid' | 'unsupported';

  constructor(state: 'invalid' | 'unsupported', reason: string) {
    super(reason);
    this.state = state;
  }
}

/** Runs a step, and hands back the reason if it finds its input unusable. */
export function attempt<Value>(step: () => Value): Value | Unusable {
  try {
    return step();
  } catch (error) {
    if (error instanceof Unusable) return error;
    throw error;
  }
}

const decoder = new TextDecoder('utf-8', { fatal: true });
const MAX_REASON = 200;

/** Refuses stray bytes and repeated keys, which two readers could take in two ways. */
export function parseStrictJson(bytes: Uint8Array, what: string): unknown {
  const text = strictText(bytes, what);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Unusable('invalid', `${what} is not JSON${faultyLine(text, error)}`);
  }
  if (keysKept(value) !== keysWritten(text)) throw new Unusable('invalid', `${what} has a repeated or reserved key`);
  return value;
}

function strictText(bytes: Uint8Array, what: string): string {
  try {
    return decoder.decode(bytes);
  } catch {
    throw new Unusable('invalid', `${what} is not UTF-8 text`);
  }
}

/** The parser's own message quotes the text, and differs between engines. */
export function faultyLine(text: string, error: unknown): string {
  const position = / at position (\d+)/.exec(messageOf(error))?.[1];
  return position ? ` (line ${text.slice(0, Number(position)).replace(/[^\n]+/g, '').length + 1})` : '';
}

function keysWritten(json: string): number {
  let keys = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === 0x5c) at++;
    else if (code === 0x22) inString = !inString;
    else if (code === 0x3a && !inString) keys++;
  }
  return keys;
}

/** Names that every object inherits are not counted, because a schema would take them for known keys. */
function keysKept(root: unknown): number {
  let keys = 0;
  const pending = [root];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value !== 'object' || value === null) continue;
    if (!Array.isArray(value)) keys += Object.keys(value).filter((key) => !(key in Object.prototype)).length;
    for (const child of Object.values(value)) if (typeof child === 'object') pending.push(child);
  }
  return keys;
}

export function shaped<Schema extends GenericSchema>(
  schema: Schema,
  value: unknown,
  what: string,
): InferOutput<Schema> {
  const parsed = safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new Unusable('invalid', `${what} ${describeIssue(parsed.issues[0])}`);
}

function describeIssue(issue: BaseIssue<unknown>): string {
  const field = getDotPath(issue)?.slice(0, MAX_REASON);
  if (!field) return 'is not a JSON object';
  if (issue.expected === 'never') return `has an unknown field "${field}"`;
  if (issue.input === undefined) return `lacks "${field}"`;
  const expected = issue.kind === 'schema' ? `: expected ${issue.expected}` : '';
  return `has a wrong value for "${field}"${expected}`;
}
