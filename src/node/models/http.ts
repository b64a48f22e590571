import { messageOf, SkillwaxError } from '../../model.ts';
import { LastingFailure, type ModelOptions, RETRIES } from './model.ts';

const LASTING_STATUSES = [401, 403, 404];

interface ClientOptions {
  baseURL: string;
  timeout: number;
  maxRetries: number;
  logLevel: 'off';
  fetch: typeof fetch;
}

/** What both makers' clients take. They retry by themselves, and honour `Retry-After`. */
export function clientOptions(baseURL: string, { timeoutMs }: ModelOptions): ClientOptions {
  if (!/^https?:\/\//.test(baseURL) || !URL.canParse(baseURL)) {
    throw new SkillwaxError('usage', `the reader's address must start with http:// or https://, and is ${baseURL}`);
  }
  const direct: typeof fetch = async (address, request) => {
    // A redirect would take the text somewhere that the user was not told of.
    const response = await fetch(address, { ...request, redirect: 'manual' });
    const wait = response.headers.get('retry-after') ?? '0';
    if (!((Number(wait) * 1000 || Date.parse(wait) - Date.now()) > timeoutMs)) return response;
    const headers = { ...Object.fromEntries(response.headers), 'x-should-retry': 'false' };
    return new Response(response.body, { status: response.status, headers });
  };
  return { baseURL, timeout: timeoutMs, maxRetries: RETRIES, logLevel: 'off', fetch: direct };
}

/** Without any user name, password or query. */
export function shownAddress(baseURL: string): string {
  const { origin, pathname } = new URL(baseURL);
  return origin + pathname.replace(/\/$/, '');
}

export function failureOf(error: unknown): never {
  const { status, cause } = error as { status?: number; cause?: { cause?: { code?: string } } };
  const code = cause?.cause?.code;
  const message = `${messageOf(error)}${code ? ` (${code})` : ''}`;
  const isLasting = LASTING_STATUSES.includes(status ?? 0) || code === 'ECONNREFUSED' || code === 'ENOTFOUND';
  throw isLasting ? new LastingFailure(message) : new Error(message);
}
