import { counted } from '../formats/words.ts';

const QUIET_MS = { terminal: 500, log: 5000 };
const INTERVAL_MS = { terminal: 100, log: 10_000 };
const ERASE_LINE = '\r\u001b[K';

/** Says on stderr how far a long run is: one line rewritten on a terminal, an occasional line in a log. */
export class Progress {
  private readonly total: number;
  private readonly mode = process.stderr.isTTY && process.env.TERM !== 'dumb' ? 'terminal' : 'log';
  private due = performance.now() + QUIET_MS[this.mode];
  private shown = '';

  constructor(total: number) {
    this.total = total;
  }

  /** Call before writing anything else to the terminal. */
  clear(): void {
    if (this.shown) process.stderr.write(ERASE_LINE);
  }

  update(done: number): void {
    if (done === this.total) {
      this.clear();
      this.shown = '';
      return;
    }
    if (performance.now() >= this.due) {
      this.due = performance.now() + INTERVAL_MS[this.mode];
      const text = `skillwax: scanned ${done} of ${counted(this.total, 'packet')}`;
      if (this.mode === 'log') process.stderr.write(`${text}\n`);
      else this.shown = text;
    }
    if (this.shown) process.stderr.write(ERASE_LINE + this.shown);
  }
}
