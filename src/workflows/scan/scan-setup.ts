import { lstatSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { AllowlistEntry } from '../../model.ts';
import { fileError, readNamedFile } from '../../node/fs/files.ts';
import { skillwaxHome } from '../../node/fs/home.ts';
import { nodePlatform } from '../../node/platform.ts';
import { loadRules, savedAutomaton, selfAllowlist } from '../../node/stores/load-rules.ts';
import { DEFAULT_POLICY, type Policy } from '../../policy/policy.ts';
import type { CompiledRules } from '../../rules/definitions.ts';
import { RuleSet } from '../../rules/rule-set.ts';
import type { ScanSetup } from '../../scan.ts';

/** Paths that the operator named. Nothing is ever taken from a packet or the working folder. */
export interface ScanSources {
  /** Folders of further rules. */
  rules?: readonly string[] | undefined;
  allowlist?: readonly string[] | undefined;
  policy?: string | undefined;
}

export interface LoadedSetup extends ScanSetup {
  /** Already applied to `limits`, `allowlist` and `adjustments`. Its `require` is left to `unmetRequirements`. */
  policy: Policy;
}

/** A setup as plain data. Workers get this and read none of the operator's files, so that an edit during a run cannot split it. */
export interface PortableSetup {
  rules: CompiledRules;
  allowlist: readonly AllowlistEntry[];
  policy: Policy | null;
}

export async function loadScanSetup(sources: ScanSources = {}): Promise<LoadedSetup> {
  const rules = await loadRules(sources.rules);
  const { policy, allowlists } =
    sources.policy === undefined ? { policy: null, allowlists: [] } : await loadPolicy(sources.policy, rules);
  const entries = await readAllowlists([...ownAllowlist(), ...allowlists, ...(sources.allowlist ?? [])]);
  return setupOf(rules, [...selfAllowlist(), ...entries], policy);
}

export function portableSetup({ rules, allowlist, policy }: LoadedSetup): PortableSetup {
  return { rules: rules.compiled, allowlist, policy: policy === DEFAULT_POLICY ? null : policy };
}

export function restoreSetup({ rules, allowlist, policy }: PortableSetup): Promise<LoadedSetup> {
  return setupOf(new RuleSet(rules, { automaton: savedAutomaton(rules.digest) }), allowlist, policy);
}

/** The user's own allowlist, which every scan applies. */
export function ownAllowlistPath(): string {
  return join(skillwaxHome(), 'allowlist.yaml');
}

/** Days end at midnight UTC, so that machines in different zones agree. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

async function setupOf(rules: RuleSet, entries: readonly AllowlistEntry[], given: Policy | null): Promise<LoadedSetup> {
  const day = today();
  const allowlist = entries.filter(({ expires }) => expires === undefined || expires >= day);
  const adjustments = given ? (await import('../../policy/adjustments.ts')).policyAdjustments(given) : [];
  const policy = given ?? DEFAULT_POLICY;
  return { rules, platform: nodePlatform, limits: policy.limits, allowlist, adjustments, policy };
}

async function loadPolicy(path: string, rules: RuleSet): Promise<{ policy: Policy; allowlists: string[] }> {
  const { readPolicy } = await import('../../policy/policy-file.ts');
  const { policy, allowlists } = readPolicy(path, readNamedFile(path, 'the policy'), rules);
  return { policy, allowlists: allowlists.map((allowlist) => resolve(dirname(path), allowlist)) };
}

function ownAllowlist(): string[] {
  const path = ownAllowlistPath();
  try {
    return lstatSync(path, { throwIfNoEntry: false }) ? [path] : [];
  } catch (error) {
    throw fileError('read the allowlist', path, error);
  }
}

async function readAllowlists(paths: readonly string[]): Promise<AllowlistEntry[]> {
  if (paths.length === 0) return [];
  const { readAllowlist } = await import('../../policy/allowlist-file.ts');
  return paths.flatMap((path) => readAllowlist(path, readNamedFile(path, 'the allowlist')));
}
