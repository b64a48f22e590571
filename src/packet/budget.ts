import type { Limits } from '../model.ts';
import { type LimitName, limitOf, overLimit } from './limits.ts';

/** One job may take this share of the limit on work, and as much again for each `CHARACTERS_A_SHARE` that it reads. */
const JOB_SHARE = 1 / 512;
const CHARACTERS_A_SHARE = 16_000;
/** A job, or a file, that has used one of these shares of a limit is kept from a further `KEPT_BACK` of it. */
const [SOME, MUCH, MOST] = [2 ** -14, 2 ** -10, 2 ** -6];
const KEPT_BACK = 1 / 16;
/** Of the limit on memory, what one job may use for a while besides all that is kept. */
const BRIEF_SHARE = 3 / 4;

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

/** Spends what some work cost when it was done before, so that no report depends on what was scanned earlier. */
export function paysAgain(meter: Meter, steps: number): boolean {
  try {
    meter.spend(steps);
    return true;
  } catch {
    return false;
  }
}

interface Account {
  used: number;
}

/**
 * A limit that a packet's files share. The more a job and its file have had, the sooner they are refused, so what is
 * left always goes to those that have had least: costly filler cannot use up what a cheaper job needs.
 */
class Pool {
  readonly size: number;
  private readonly limit: LimitName;
  private readonly limits: Limits;
  private readonly files = new Map<string, Account>();
  private used = 0;
  private refusal: OverBudget | undefined;

  constructor(limit: LimitName, limits: Limits) {
    this.size = limitOf(limit, limits);
    this.limit = limit;
    this.limits = limits;
  }

  /** A flood is refused a million times, and making an error is slow. */
  refuse(): never {
    this.refusal ??= new OverBudget(this.limit, this.limits);
    throw this.refusal;
  }

  /** A container's members share its account. */
  accountOf(path: string): Account {
    let account = this.files.get(path);
    if (!account) {
      const container = path.indexOf('!/');
      account = container < 0 ? { used: 0 } : this.accountOf(path.slice(0, container));
      this.files.set(path, account);
    }
    return account;
  }

  take(amount: number, usedByJob: number, file: Account): void {
    const rank = this.rankOf(usedByJob + amount) + this.rankOf(file.used + amount);
    if (this.used + amount > this.size * (1 - rank * KEPT_BACK)) this.refuse();
    this.used += amount;
    file.used += amount;
  }

  private rankOf(used: number): number {
    const share = used / this.size;
    return share <= SOME ? 0 : share <= MUCH ? 1 : share <= MOST ? 2 : 3;
  }
}

class Job implements Meter {
  private readonly pool: Pool;
  private readonly file: Account;
  private readonly most: number;
  private used = 0;

  constructor(pool: Pool, path: string, characters: number) {
    this.pool = pool;
    this.file = pool.accountOf(path);
    this.most = pool.size * JOB_SHARE * (1 + characters / CHARACTERS_A_SHARE);
  }

  spend(steps: number): void {
    if (this.used + steps > this.most) this.pool.refuse();
    this.pool.take(steps, this.used, this.file);
    this.used += steps;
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
    this.work = new Pool('work', limits);
    this.text = new Pool('textBytes', limits);
    this.deepest = limitOf('syntaxDepth', limits);
  }

  /** Starts a job on this many characters of a file. Keep jobs small: each is refused by itself. */
  meter(path: string, characters: number): Meter {
    return new Job(this.work, path, characters);
  }

  /** Sets memory aside until the scan ends, for a job that has `keptByJob` already. Throws `OverBudget`. */
  keep(path: string, bytes: number, keptByJob = 0): void {
    this.text.take(bytes, keptByJob, this.text.accountOf(path));
  }

  /** For memory that one job needs only while it runs. Throws `OverBudget`. */
  checkRoom(bytes: number): void {
    if (bytes > this.text.size * BRIEF_SHARE) this.text.refuse();
  }

  /** For a reader of nested code, JSON, YAML or markup. Throws `OverBudget`. */
  checkDepth(depth: number): void {
    if (depth > this.deepest) throw new OverBudget('syntaxDepth', this.limits);
  }
}
