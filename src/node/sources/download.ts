import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { counted, sizeInWords } from '../../formats/words.ts';
import { messageOf, SkillwaxError } from '../../model.ts';
import { TOOL } from '../../tool.ts';
import { requireProtected, shownUrl } from './address.ts';

export interface Caps {
  bytes: number;
  /** For the whole transfer, redirects included. */
  seconds: number;
}

const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

export function overSize({ bytes }: Caps): Error {
  return new Error(`it is over the limit of ${sizeInWords(bytes)} (--max-download)`);
}

export function overTime({ seconds }: Caps): Error {
  return new Error(`it took over the limit of ${counted(seconds, 'second')} (--timeout)`);
}

/** The body as it was sent, in memory. `fetch` would undo a gzip encoding, and so change an archive's SHA-256. */
export async function download(url: URL, caps: Caps): Promise<Uint8Array> {
  const signal = AbortSignal.timeout(caps.seconds * 1000);
  try {
    return await readBody(await follow(url, signal), caps);
  } catch (error) {
    const cause = messageOf(signal.aborted ? overTime(caps) : error) || 'the connection failed';
    throw new SkillwaxError('io', `cannot download ${shownUrl(url.href)}: ${cause}`, { cause: error });
  }
}

async function follow(first: URL, signal: AbortSignal): Promise<IncomingMessage> {
  let url = first;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const response = await get(url, signal);
    const { statusCode = 0, headers } = response;
    if (statusCode === 200) return response;
    response.destroy();
    if (!REDIRECTS.includes(statusCode) || !headers.location) throw new Error(`the server answered ${statusCode}`);
    const next = new URL(headers.location, url);
    if (url.protocol === 'https:' && next.protocol !== 'https:') throw new Error('it redirects away from https');
    requireProtected(next);
    url = next;
  }
  throw new Error(`it redirects more than ${MOST_REDIRECTS} times`);
}

function get(url: URL, signal: AbortSignal): Promise<IncomingMessage> {
  const headers = { 'user-agent': `${TOOL.name}/${TOOL.version}`, 'accept-encoding': 'identity' };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? https : http).get(url, { headers, signal, agent: false }, resolve).on('error', reject);
  });
}

async function readBody(response: IncomingMessage, caps: Caps): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (Number(response.headers['content-length']) > caps.bytes) throw overSize(caps);
    for await (const chunk of response) {
      size += chunk.length;
      if (size > caps.bytes) throw overSize(caps);
      chunks.push(chunk);
    }
  } catch (error) {
    response.destroy();
    throw messageOf(error) === 'aborted' ? new Error('the server closed the connection before the end') : error;
  }
  return Buffer.concat(chunks);
}
