import type { Adjustment } from '../../judge/draft.ts';
import { type AllowlistEntry, type AppliedPolicy, SkillwaxError } from '../../model.ts';
import { nodePlatform } from '../../node/platform.ts';
import { builtinRules, restoredRules, selfAllowlist } from '../../node/stores/load-rules.ts';
import { ifPresent, ownAllowlistPath, policyFiles } from '../../node/stores/policy-files.ts';
import { DEFAULT_POLICY, type Policy } from '../../policy/policy.ts';
import type { CompiledRules } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { ScanSetup } from '../../scan.ts';
import type { KnownInputs } from '../lineage/known.ts';
import type { ReaderListener } from '../second-read/reader.ts';
import { type SecondReadOptions, type SecondReadSettings, secondReadSettings } from '../second-read/settings.ts';
import type { Configured } from './load-policy.ts';

/** What the operator named. Nothing is ever taken from a packet or the working folder. */
export interface ScanInputs extends SecondReadOptions {
  /** Folders of further rules. */
  rules?: readonly string[] | undefined;
  allowlist?: readonly string[] | undefined;
  policy?: string | undefined;
  /** Indexes of known packets. */
  known?: readonly string[] | undefined;
}

/** Hears what a user should be told, and that is no part of a report. */
export interface SetupListener extends ReaderListener {
  policiesApplied(policies: readonly AppliedPolicy[]): void;
}

/** What a front end adds to the operator's choices. */
export interface Caller {
  listener?: SetupListener | undefined;
  /** The load hook asks no model, so it leaves a policy's demand for one to `install`, `approve` and `audit`. */
  isAtLoad?: boolean;
  isService?: boolean;
}

/** A setup as plain data. Workers get this and read none of the operator's settings, so that an edit during a run cannot split it. */
export interface PortableSetup {
  rules: CompiledRules;
  allowlist: readonly AllowlistEntry[];
  policy: Policy | null;
  policies: AppliedPolicy[];
  secondRead: SecondReadSettings | null;
  known: KnownInputs | null;
}

export interface LoadedSetup extends ScanSetup, Pick<PortableSetup, 'policies' | 'secondRead' | 'known'> {
  /** Already applied to `limits`, `allowlist` and `adjustments`. Its `require` is left to `unmetRequirements`. */
  policy: Policy;
  /** The rule folders and allowlists that the policies name. */
  namedPaths: readonly string[];
}

export async function loadScanSetup(inputs: ScanInputs & Partial<KnownInputs> & Caller = {}): Promise<LoadedSetup> {
  const secondRead = secondReadSettings(inputs);
  const policies = policyFiles(inputs.policy);
  const { rules, policy, allowlist, namedPaths } = await configured(policies, inputs);
  inputs.listener?.policiesApplied(policies);
  const known = inputs.known?.length ? { known: inputs.known, trust: inputs.trust, rootCert: inputs.rootCert } : null;
  const portable = { policy, policies, secondRead, known, allowlist: [...selfAllowlist(), ...allowlist] };
  return { ...(await setupOf(rules, portable, inputs)), namedPaths };
}

export function portableSetup({ rules, allowlist, policy, policies, secondRead, known }: LoadedSetup): PortableSetup {
  return {
    rules: rules.compiled,
    allowlist,
    policy: policy === DEFAULT_POLICY ? null : policy,
    policies,
    secondRead,
    known,
  };
}

export function restoreSetup({ rules, ...portable }: PortableSetup, caller: Caller = {}): Promise<LoadedSetup> {
  return setupOf(restoredRules(rules), portable, caller);
}

/** For a command's JSON. */
export function policiesField({ policies }: Pick<LoadedSetup, 'policies'>): { policies?: AppliedPolicy[] } {
  return policies.length > 0 ? { policies } : {};
}

/** Days end at midnight UTC, so that machines in different zones agree. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** Most runs have no file to read, and then load no parser. */
async function configured(policies: readonly AppliedPolicy[], inputs: ScanInputs): Promise<Configured> {
  const { rules = [], allowlist = [] } = inputs;
  const allowlists = [...ifPresent(ownAllowlistPath(), 'the allowlist'), ...allowlist];
  if (policies.length + rules.length + allowlists.length === 0) {
    return { rules: builtinRules(), policy: null, allowlist: [], namedPaths: [] };
  }
  return (await import('./load-policy.ts')).loadPolicies(policies, { rules, allowlists });
}

async function setupOf(rules: RuleSet, portable: Omit<PortableSetup, 'rules'>, caller: Caller): Promise<LoadedSetup> {
  const { policies, secondRead, known } = portable;
  const day = today();
  const allowlist = portable.allowlist.filter(({ expires }) => expires === undefined || expires >= day);
  const policy = portable.policy ?? DEFAULT_POLICY;
  const adjustments = [
    ...(known ? [(await import('../lineage/known.ts')).knownAdjustment(known)] : []),
    ...(await secondReadStep(secondRead, policy, caller)),
    ...(portable.policy ? (await import('../../policy/adjustments.ts')).policyAdjustments(policy) : []),
  ];
  const { limits } = policy;
  return {
    rules,
    platform: nodePlatform,
    limits,
    allowlist,
    adjustments,
    policy,
    policies,
    secondRead,
    known,
    namedPaths: [],
  };
}

async function secondReadStep(
  settings: SecondReadSettings | null,
  policy: Policy,
  caller: Caller,
): Promise<Adjustment[]> {
  if (settings?.secondReadSkip && policy.managed?.some(({ require }) => require.secondRead)) {
    throw new SkillwaxError(
      'usage',
      "the administrator's policy requires a second read, so --second-read-skip cannot leave files out",
    );
  }
  if (settings) {
    const { openReader } = await import('../second-read/reader.ts');
    return [(await import('../../second-read/index.ts')).secondRead(await openReader(settings, caller))];
  }
  if (!policy.require.secondRead || caller.isAtLoad) return [];
  return [(await import('../../policy/adjustments.ts')).missingSecondRead];
}
