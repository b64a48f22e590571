import type { IncomingMessage } from 'node:http';
import { sizeInWords } from '../formats/words.ts';
import { Refusal } from './refusal.ts';

export interface UploadLimits {
  maxUploadBytes: number;
  uploadTimeoutMs: number;
}

const LEAST_ROOM = 256 * 1024 * 1024;
const LARGEST_UPLOADS_HELD = 4;

/** Request bodies in memory. They are counted as they arrive, so a slow client holds only what it has sent. */
export class Uploads {
  heldBytes = 0;
  private readonly limits: UploadLimits;
  private readonly room: number;

  constructor(limits: UploadLimits) {
    this.limits = limits;
    this.room = Math.max(LEAST_ROOM, LARGEST_UPLOADS_HELD * limits.maxUploadBytes);
  }

  /** Before anything else, so that a client is not asked to retry what can never fit. */
  checkDeclaredSize({ headers }: IncomingMessage): void {
    if (Number(headers['content-length']) > this.limits.maxUploadBytes) throw this.tooLarge();
  }

  /** Reads a whole body, and holds its room until `use` has finished. */
  async receive<Result>(request: IncomingMessage, use: (body: Buffer) => Promise<Result>): Promise<Result> {
    const body = await this.read(request);
    try {
      return await use(body);
    } finally {
      this.heldBytes -= body.length;
    }
  }

  private read(request: IncomingMessage): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      const chunks: Buffer[] = [];
      let length = 0;
      const stop = (): void => {
        clearTimeout(timer);
        request.off('data', take).off('end', finish).off('close', cutShort);
      };
      const fail = (refusal: Refusal): void => {
        stop();
        this.heldBytes -= length;
        reject(refusal);
      };
      const take = (chunk: Buffer): void => {
        chunks.push(chunk);
        length += chunk.length;
        this.heldBytes += chunk.length;
        if (length > this.limits.maxUploadBytes) fail(this.tooLarge());
        else if (this.heldBytes > this.room) fail(new Refusal('busy', 'Too many uploads are in memory. Try again.'));
      };
      const finish = (): void => {
        stop();
        resolve(Buffer.concat(chunks.splice(0)));
      };
      const cutShort = (): void => fail(new Refusal('bad-request', 'The upload was cut short.'));
      const timer = setTimeout(
        () => fail(new Refusal('upload-timeout', 'The upload took too long.')),
        this.limits.uploadTimeoutMs,
      );
      request.on('data', take).on('end', finish).on('close', cutShort);
      if (request.destroyed) cutShort();
    });
  }

  private tooLarge(): Refusal {
    return new Refusal('too-large', `The upload is over the limit of ${sizeInWords(this.limits.maxUploadBytes)}.`);
  }
}
