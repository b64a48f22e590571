import { readSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sizeInWords } from '../../formats/words.ts';
import { SkillwaxError } from '../../model.ts';
import { errorCodeOf } from '../fs/files.ts';

export type Request = Record<string, unknown>;

const LARGEST_REQUEST = 32 * 1024 * 1024;
const CHUNK = 64 * 1024;

/** The JSON object on standard input. It is read without `process.stdin`, whose streams are slow to load. */
export async function readRequest(): Promise<Request> {
  const chunks: Buffer[] = [];
  for (let size = 0, chunk = await nextChunk(); chunk.length > 0; chunk = await nextChunk()) {
    size += chunk.length;
    if (size > LARGEST_REQUEST) throw badRequest(`is over ${sizeInWords(LARGEST_REQUEST)}`);
    chunks.push(chunk);
  }
  let request: unknown;
  try {
    request = JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  } catch {
    // The parser's message would quote the input.
    throw badRequest(chunks.length === 0 ? 'is empty' : 'is not JSON');
  }
  if (typeof request !== 'object' || request === null || Array.isArray(request))
    throw badRequest('is not a JSON object');
  return request as Request;
}

async function nextChunk(): Promise<Buffer> {
  const buffer = Buffer.allocUnsafe(CHUNK);
  for (;;) {
    try {
      return Buffer.from(buffer.subarray(0, readSync(0, buffer)));
    } catch (error) {
      // Windows ends a pipe with an error, and a non-blocking one says to try again.
      if (errorCodeOf(error) === 'EOF') return Buffer.alloc(0);
      if (errorCodeOf(error) !== 'EAGAIN') throw error;
      await sleep(1);
    }
  }
}

export function textField(holder: unknown, key: string): string {
  const value = (holder as Request | null | undefined)?.[key];
  if (typeof value === 'string' && value.trim() !== '') return value;
  throw badRequest(`has no "${key}"`);
}

export function badRequest(fault: string): SkillwaxError {
  return new SkillwaxError('usage', `the request on standard input ${fault}`);
}
