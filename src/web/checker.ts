import { messageOf } from '../model.ts';
import { joinPath } from '../packet/repository/tree.ts';
import { type FromSeller, NOTHING_PASTED } from './from-seller.ts';
import type { Checked, Embedded, Progress, Reply, Request, Scanned } from './messages.ts';
import { type Choice, choicesIn, type Selection } from './selection.ts';
import { NO_NEIGHBOURS } from './skills-inside.ts';
import { startWorker } from './start-worker.ts';

export type Stage =
  | { kind: 'empty' }
  | ({ kind: 'working'; name: string } & Progress)
  | { kind: 'choosing'; name: string }
  | { kind: 'checked'; name: string; checked: Checked }
  | { kind: 'failed'; headline: string; advice: string };

/** The stage, and the skills of a download that holds several. They stay while each is checked. */
export type View = Stage & { choices: Choice[] };

/** Runs one check at a time in a worker. Starting another ends the last, so an old answer never stands for a new file. */
export class Checker {
  private readonly embedded: Embedded;
  private readonly onView: (view: View) => void;
  private seller: FromSeller = NOTHING_PASTED;
  private choices: Choice[] = [];
  private hasFailed = false;
  private worker: Worker | undefined;
  private scanned: Scanned | undefined;
  private turn = 0;

  constructor(embedded: Embedded, onView: (view: View) => void) {
    this.embedded = embedded;
    this.onView = onView;
  }

  async check(name: string, listing: Selection | Promise<Selection>): Promise<void> {
    const turn = this.stop();
    this.choices = [];
    this.show({ kind: 'working', name, step: 'reading', share: null });
    try {
      const selection = await listing;
      if (turn !== this.turn) return;
      const choices = selection.kind === 'folder' ? choicesIn(selection) : [{ name, selection }];
      this.choices = choices.length > 1 ? choices : [];
      // A plugin is checked whole, and its skills are offered.
      const first = choices.length === 1 ? choices[0] : choices.find((choice) => choice.name === name);
      if (first) this.scan(first);
      else this.show({ kind: 'choosing', name });
    } catch (error) {
      if (turn !== this.turn) return;
      this.refuse('That could not be read', `Try "Choose a file" or "Choose a folder". Cause: ${messageOf(error)}`);
    }
  }

  scan(choice: Choice): void {
    this.stop();
    const { checkWorker, ...setup } = this.embedded;
    const current = { ...choice };
    this.show({ kind: 'working', name: current.name, step: 'reading', share: null });
    const worker = startWorker(checkWorker);
    this.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.worker === worker && this.hear(current, data);
    worker.onerror = ({ message }) =>
      this.worker === worker && this.hear(current, { kind: 'failed', cause: message || 'the worker did not start' });
    this.ask({ kind: 'scan', selection: choice.selection, ...setup });
  }

  compareWith(seller: FromSeller): void {
    this.seller = seller;
    if (this.scanned) this.ask({ kind: 'verify', seller });
    else if (this.hasFailed) this.show({ kind: 'empty' });
  }

  refuse(headline: string, advice: string): void {
    this.stop();
    this.choices = [];
    this.show({ kind: 'failed', headline, advice });
  }

  private hear(current: Choice, reply: Reply): void {
    if (reply.kind === 'opened') this.offer(current, reply.skills, reply.chosen);
    const { name } = current;
    if (reply.kind === 'progress') this.show({ ...reply, kind: 'working', name });
    if (reply.kind === 'scanned') {
      const { files, skills } = current.neighbours?.() ?? NO_NEIGHBOURS;
      const neighbours = { files: [...files, ...reply.neighbours.files], skills: skills + reply.neighbours.skills };
      this.scanned = { ...reply, neighbours };
      this.compareWith(this.seller);
    }
    if (reply.kind === 'verified' && this.scanned) {
      const { verification, setAside, seller } = reply;
      this.show({ kind: 'checked', name, checked: { ...this.scanned, verification, setAside, seller } });
    }
    if (reply.kind === 'failed') {
      const advice = `Nothing is known about this download. Try an up-to-date browser. Cause: ${reply.cause}`;
      this.refuse('The check did not finish', advice);
    }
  }

  /** Lists the skills of an archive in its place. */
  private offer(current: Choice, skills: readonly string[], chosen: string | null): void {
    const { selection } = current;
    if (selection.kind !== 'file' || selection.inside !== undefined) return;
    const inner = skills.map((inside) => ({
      ...current,
      name: joinPath(selection.name, inside),
      selection: { ...selection, inside },
    }));
    if (this.choices.length === 0) this.choices = inner.length > 1 ? inner : [];
    else if (inner.length > 0)
      this.choices = this.choices.flatMap((choice) => (choice.selection === selection ? inner : choice));
    current.name = joinPath(selection.name, chosen ?? '');
    if (chosen === null) this.show({ kind: 'choosing', name: current.name });
  }

  private show(stage: Stage): void {
    this.hasFailed = stage.kind === 'failed';
    this.onView({ ...stage, choices: this.choices });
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
