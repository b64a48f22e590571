import type { Limits } from '../model.ts';
import { type LimitName, limitOf, overLimit } from './limits.ts';

/** One job may take this share of the limit on work, and as much again for each `CHARACTERS_A_SHARE` that it reads. */
const JOB_SHARE = 1 / 512;
const CHARACTERS_A_SHARE = 16_000;
/** A job, or a file, that has used one of these shares of a limit is kept from a further `KEPT_BACK` of it. */
const [SOME, MUCH, MOST] = [2 ** -14, 2 ** -10, 2 ** -6];
const KEPT_BACK = 1 / 16;

/** Analysis was cut short by a limit. Its message is the reason of the gap, and names the policy's setting. */
export class OverBudget extends Error {
  constructor(limit: LimitName, limits: Limits) {
    super(overLimit(limit, limits));
  }
}

/** Counts the work of one job, such as following one piece of code or parsing one file. */
export interface Meter {
  /**
   * A step is about one token parsed, one expression followed or 100 characters searched. Throws `OverBudget`, and
   * steps that are refused cost nothing.
   */
  spend(steps: number): void;
}

/** For work on the operator's own text, or on a short piece of a packet's. */
export const UNMETERED: Meter = { spend() {} };

interface Account {
  used: number;
}

/**
 * A limit that a packet's files share. The more a job and its file have had, the sooner they are refused, so what is
 * left always goes to those that have had least: costly filler cannot use up what a cheaper job needs.
 */
class Pool {
  readonly size: number;
  private used = 0;
  private readonly files = new Map<string, Account>();

  constructor(size: number) {
    this.size = size;
  }

  /** A container's members share its account. */
  accountOf(path: string): Account {
    const [file = path] = path.split('!/', 1);
    const account = this.files.get(file) ?? { used: 0 };
    this.files.set(file, account);
    return account;
  }

  take(amount: number, usedByJob: number, file: Account): boolean {
    const rank = this.rankOf(usedByJob + amount) + this.rankOf(file.used + amount);
    if (this.used + amount > this.size * (1 - rank * KEPT_BACK)) return false;
    this.used += amount;
    file.used += amount;
    return true;
  }

  private rankOf(used: number): number {
    const share = used / this.size;
    return share <= SOME ? 0 : share <= MUCH ? 1 : share <= MOST ? 2 : 3;
  }
}

/** What is left of the limits for one scan. Everything is counted and nothing timed, so every machine agrees. */
export class Budget {
  /** Bytes that may still come out of containers, at any depth. */
  bytes: number;
  /** Members that may still come out of containers. */
  files: number;
  private readonly limits: Limits;
  private readonly work: Pool;
  private readonly text: Pool;
  private readonly deepest: number;

  constructor(limits: Limits, files: readonly { bytes: Uint8Array }[] = []) {
    this.limits = limits;
    this.bytes = Math.max(0, limits.packetBytes - files.reduce((total, { bytes }) => total + bytes.length, 0));
    this.files = Math.max(0, limits.files - files.length);
    this.work = new Pool(limitOf('work', limits));
    this.text = new Pool(limitOf('textBytes', limits));
    this.deepest = limitOf('syntaxDepth', limits);
  }

  /** Starts a job on this many characters of a file. Keep jobs small: each is refused by itself. */
  meter(path: string, characters: number): Meter {
    const { work, limits } = this;
    const file = work.accountOf(path);
    const most = work.size * JOB_SHARE * (1 + characters / CHARACTERS_A_SHARE);
    let used = 0;
    return {
      spend(steps: number): void {
        if (used + steps > most || !work.take(steps, used, file)) throw new OverBudget('work', limits);
        used += steps;
      },
    };
  }

  /** Sets memory aside until the scan ends. Throws `OverBudget`. */
  keep(path: string, bytes: number): void {
    if (!this.text.take(bytes, 0, this.text.accountOf(path))) throw new OverBudget('textBytes', this.limits);
  }

  /** For a reader of nested code, JSON, YAML or markup. Throws `OverBudget`. */
  checkDepth(depth: number): void {
    if (depth > this.deepest) throw new OverBudget('syntaxDepth', this.limits);
  }
}
