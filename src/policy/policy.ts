import type { PlatformId } from '../check/index.ts';
import type { Limits, Severity } from '../model.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import { sha256Hex } from '../packet/manifest.ts';

/** `deny` wins. With `allow`, whatever it does not list is refused too; null allows everything. */
export interface Choice {
  allow: string[] | null;
  deny: string[];
}

/** An operator's policy, with every default filled in. Plain data, so that it can be sent to a worker. */
export interface Policy {
  require: {
    signature: boolean;
    trustedPublisher: boolean;
    screening: boolean;
    platforms: PlatformId[];
    /** This and those below are absent unless required, so that the digest of a policy without them stays the same. */
    secondRead?: true;
    /** Of those whom the user trusts, only these key ids meet `trustedPublisher` and `screening`. */
    publisherKeys?: string[];
    screenerKeys?: string[];
  };
  /** By rule id. */
  severity: Record<string, Severity>;
  hosts: Choice;
  capabilities: Choice;
  files: Choice;
  limits: Limits;
  /** An administrator's policies. Their requirements and limits are already among this one's. */
  managed?: Policy[];
}

const ANYTHING: Choice = { allow: null, deny: [] };

export const DEFAULT_POLICY: Policy = {
  require: { signature: false, trustedPublisher: false, screening: false, platforms: [] },
  severity: {},
  hosts: ANYTHING,
  capabilities: ANYTHING,
  files: ANYTHING,
  limits: DEFAULT_LIMITS,
};

/** Of the settings, not of the file: comments, order and line ends do not change it. */
export function digestOf(settings: object): string {
  return sha256Hex(canonical(settings));
}

function canonical(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${[...new Set(value.map(canonical))].sort()}]`;
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${canonical(member)}`).sort()}}`;
}
