import { hash, timingSafeEqual } from 'node:crypto';
import { BlockList, isIP } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { SkillwaxError } from '../model.ts';
import { Refusal } from './refusal.ts';

/** The address to listen on. Anything but loopback needs a token. */
export function listenAddress(host: string, token: string | null): string {
  const address = host.toLowerCase() === 'localhost' ? '127.0.0.1' : host.replace(/^\[(.*)\]$/, '$1');
  if (address.trim() === '') throw new SkillwaxError('usage', '--host is empty');
  if (token !== null || isLoopback(address)) return address;
  throw new SkillwaxError(
    'usage',
    `listening on ${host} needs a bearer token: set SKILLWAX_TOKEN, or pass --token-file`,
  );
}

function isLoopback(address: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return isIP(address) !== 0 && loopback.check(address, isIP(address) === 6 ? 'ipv6' : 'ipv4');
}

export function requireAccess(token: string | null): MiddlewareHandler {
  const digestOf = (text: string): Buffer => hash('sha256', text, 'buffer');
  const expected = token === null ? null : digestOf(token);
  return async (context, next) => {
    if (expected) {
      const given = /^Bearer +(\S+)$/i.exec(context.req.header('authorization') ?? '')?.[1] ?? '';
      if (!timingSafeEqual(digestOf(given), expected))
        throw new Refusal('unauthorized', 'A valid bearer token is needed.');
    } else if (context.req.header('origin') !== undefined) {
      // Any page in the operator's browser can reach loopback, and must not get a packet countersigned.
      throw new Refusal('forbidden', 'A request from a web page needs a service that has a token.');
    }
    await next();
  };
}
