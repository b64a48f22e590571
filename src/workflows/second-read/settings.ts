import { SkillwaxError } from '../../model.ts';

/** The names are those of the command's options. */
export interface SecondReadOptions {
  /** `claude-code[:MODEL]`, `anthropic:MODEL`, `openai:MODEL` or `command:PROGRAM`. */
  secondRead?: string | undefined;
  /** The server's base URL. */
  secondReadUrl?: string | undefined;
  /** Sends nothing, and leaves a gap where it would have. */
  secondReadDryRun?: boolean | undefined;
  /** US dollars, for the whole run. */
  secondReadMaxCost?: number | undefined;
  /** Tokens sent for one packet. */
  secondReadMaxTokens?: number | undefined;
  /** `IN,OUT`: US dollars for a million tokens of each. */
  secondReadPrice?: string | undefined;
  /** `data`, `vendored`, or patterns of paths. */
  secondReadSkip?: readonly string[] | undefined;
  secondReadJobs?: number | undefined;
  /** Seconds for one request. */
  secondReadTimeout?: number | undefined;
}

export const SECOND_READ_DEFAULTS = { secondReadMaxTokens: 1_000_000, secondReadJobs: 4, secondReadTimeout: 180 };

/** Plain data, so that it can be sent to a worker. */
export type SecondReadSettings = SecondReadOptions & typeof SECOND_READ_DEFAULTS & { secondRead: string };

/** Null when no reader is named. A setting without one is refused, since it would look as if it had been applied. */
export function secondReadSettings(options: SecondReadOptions): SecondReadSettings | null {
  const given = Object.entries(options).filter(([name, value]) => name.startsWith('secondRead') && value !== undefined);
  const { secondRead } = options;
  if (secondRead !== undefined) return { ...SECOND_READ_DEFAULTS, ...Object.fromEntries(given), secondRead };
  const flag = given[0]?.[0].replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (flag) throw new SkillwaxError('usage', `--${flag} needs a reader: add --second-read`);
  return null;
}
