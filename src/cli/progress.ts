import { counted } from '../formats/words.ts';

const QUIET_MS = { terminal: 500, log: 5000 };
const INTERVAL_MS = { terminal: 100, log: 10_000 };
const ERASE_LINE = '\r\u001b[K';

/** Says on stderr how far a long run is: one line rewritten on a terminal, an occasional line in a log. */
export class Progress {
  private readonly total: number;
  private readonly mode = process.stderr.isTTY && process.env.TERM !== 'dumb' ? 'terminal' : 'log';
  private due = uptimeMs() + QUIET_MS[this.mode];
  private shown = '';
  private done = 0;

  constructor(total: number) {
    this.total = total;
  }

  /** Call before writing anything else to the terminal. */
  clear(): void {
    if (this.shown) process.stderr.write(ERASE_LINE);
  }

  /** After each packet's report. */
  update(done: number): void {
    this.done = done;
    if (done === this.total) {
      this.clear();
      this.shown = '';
    } else if (this.isDue()) this.show(`scanned ${done} of ${counted(this.total, 'packet')}`);
    else if (this.shown) process.stderr.write(this.shown);
  }

  /** While one packet is inspected, since a large one is a long run by itself. */
  within(done: number, texts: number): void {
    if (!this.isDue()) return;
    if (this.total > 1) this.show(`scanned ${this.done} of ${counted(this.total, 'packet')}`);
    else this.show(`inspected ${done} of ${counted(texts, 'text')}`);
  }

  /** For work of another kind, in its own words. */
  say(text: string): void {
    if (this.mode === 'terminal' || this.isDue()) this.show(text);
  }

  private isDue(): boolean {
    return uptimeMs() >= this.due;
  }

  private show(text: string): void {
    this.due = uptimeMs() + INTERVAL_MS[this.mode];
    if (this.mode === 'terminal') this.shown = `${ERASE_LINE}skillwax: ${text}`;
    process.stderr.write(this.shown || `skillwax: ${text}\n`);
  }
}

/** Not `performance.now()`, whose first use loads ten of Node's modules. */
function uptimeMs(): number {
  return process.uptime() * 1000;
}
