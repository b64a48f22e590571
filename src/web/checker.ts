import { messageOf } from '../model.ts';
import { type FromSeller, NOTHING_PASTED } from './from-seller.ts';
import type { Checked, Embedded, Progress, Reply, Request, Scanned } from './messages.ts';
import { type FolderSelection, packetsIn, type Selection } from './selection.ts';
import { startWorker } from './start-worker.ts';

export type Stage =
  | { kind: 'empty' }
  | ({ kind: 'working'; name: string } & Progress)
  | { kind: 'choosing'; name: string; packets: FolderSelection[] }
  | { kind: 'checked'; name: string; checked: Checked }
  | { kind: 'failed'; headline: string; advice: string };

/** Runs one check at a time in a worker. Starting another ends the last, so an old answer never stands for a new file. */
export class Checker {
  private readonly embedded: Embedded;
  private readonly show: (stage: Stage) => void;
  private seller: FromSeller = { ...NOTHING_PASTED, files: [] };
  private worker: Worker | undefined;
  private scanned: Scanned | undefined;
  private turn = 0;

  constructor(embedded: Embedded, show: (stage: Stage) => void) {
    this.embedded = embedded;
    this.show = show;
  }

  async check(name: string, listing: Selection | Promise<Selection>): Promise<void> {
    const turn = this.stop();
    this.show({ kind: 'working', name, step: 'reading', share: null });
    try {
      const selection = await listing;
      if (turn !== this.turn) return;
      const packets = selection.kind === 'folder' ? packetsIn(selection) : [];
      if (packets.length > 1) this.show({ kind: 'choosing', name, packets });
      else this.scan(packets[0] ?? selection);
    } catch (error) {
      if (turn !== this.turn) return;
      this.refuse('That could not be read', `Try "Choose a file" or "Choose a folder". Cause: ${messageOf(error)}`);
    }
  }

  scan(selection: Selection): void {
    this.stop();
    const { checkWorker, ...setup } = this.embedded;
    const { name } = selection;
    this.show({ kind: 'working', name, step: 'reading', share: null });
    const worker = startWorker(checkWorker);
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.worker === worker && this.hear(name, data);
    worker.onerror = ({ message }) =>
      this.worker === worker && this.hear(name, { kind: 'failed', cause: message || 'the worker did not start' });
    this.ask({ kind: 'scan', selection, ...setup });
  }

  compareWith(seller: FromSeller): void {
    this.seller = seller;
    if (this.scanned) this.ask({ kind: 'verify', seller });
  }

  refuse(headline: string, advice: string): void {
    this.stop();
    this.show({ kind: 'failed', headline, advice });
  }

  private hear(name: string, reply: Reply): void {
    if (reply.kind === 'progress') this.show({ ...reply, kind: 'working', name });
    if (reply.kind === 'scanned') {
      this.scanned = reply;
      this.compareWith(this.seller);
    }
    if (reply.kind === 'verified' && this.scanned) {
      const { verification, seller } = reply;
      this.show({ kind: 'checked', name, checked: { ...this.scanned, verification, seller } });
    }
    if (reply.kind === 'failed') {
      const advice = `Nothing is known about this download. Try an up-to-date browser. Cause: ${reply.cause}`;
      this.refuse('The check did not finish', advice);
    }
  }

  private ask(request: Request): void {
    this.worker?.postMessage(request);
  }

  private stop(): number {
    this.worker?.terminate();
    this.worker = undefined;
    this.scanned = undefined;
    return ++this.turn;
  }
}
