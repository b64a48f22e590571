import type { IncomingMessage } from 'node:http';
import { sizeInWords } from '../formats/words.ts';
import { Refusal } from './refusal.ts';

export interface UploadLimits {
  maxUploadBytes: number;
  uploadTimeoutMs: number;
}

/** A body that is still arriving. */
interface Arriving {
  length: number;
  heardAt: number;
  fail(refusal: Refusal): void;
}

const STALLED_AFTER_MS = 2000;
const LEAST_ROOM = 256 * 1024 * 1024;
const LARGEST_UPLOADS_HELD = 4;

/** Request bodies in memory. They are counted as they arrive, so a slow client holds only what it has sent. */
export class Uploads {
  heldBytes = 0;
  private readonly limits: UploadLimits;
  private readonly room: number;
  private readonly arriving = new Set<Arriving>();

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
      const stop = (): void => {
        clearTimeout(timer);
        this.arriving.delete(upload);
        request.off('data', take).off('end', finish).off('close', cutShort);
      };
      const fail = (refusal: Refusal): void => {
        stop();
        this.heldBytes -= upload.length;
        reject(refusal);
      };
      const upload: Arriving = { length: 0, heardAt: performance.now(), fail };
      const take = (chunk: Buffer): void => {
        chunks.push(chunk);
        upload.length += chunk.length;
        upload.heardAt = performance.now();
        this.heldBytes += chunk.length;
        if (upload.length > this.limits.maxUploadBytes) fail(this.tooLarge());
        else this.makeRoom();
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
      this.arriving.add(upload);
      request.on('data', take).on('end', finish).on('close', cutShort);
      if (request.destroyed) cutShort();
    });
  }

  /** Gives up stalled bodies first and large ones next, so that a few large uploads cannot keep out the small ones. */
  private makeRoom(): void {
    if (this.heldBytes <= this.room) return;
    const stalledBy = performance.now() - STALLED_AFTER_MS;
    const isStalled = ({ heardAt }: Arriving): number => Number(heardAt < stalledBy);
    const holding = [...this.arriving].filter(({ length }) => length > 0);
    for (const upload of holding.sort(
      (left, right) => isStalled(right) - isStalled(left) || right.length - left.length,
    )) {
      if (this.heldBytes > this.room) upload.fail(new Refusal('busy', 'Too many uploads are in memory. Try again.'));
    }
  }

  private tooLarge(): Refusal {
    return new Refusal('too-large', `The upload is over the limit of ${sizeInWords(this.limits.maxUploadBytes)}.`);
  }
}
