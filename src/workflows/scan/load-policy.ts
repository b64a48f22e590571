import { dirname, resolve } from 'node:path';
import type { AllowlistEntry, AppliedPolicy } from '../../model.ts';
import { readNamedFile } from '../../node/fs/files.ts';
import { loadRules } from '../../node/stores/load-rules.ts';
import { readAllowlist } from '../../policy/allowlist-file.ts';
import { type Layer, refuseLooseningRules, underManaged, withoutBlocks } from '../../policy/managed.ts';
import { DEFAULT_POLICY, type Policy } from '../../policy/policy.ts';
import { type PolicyDraft, readPolicy } from '../../policy/policy-file.ts';
import type { RuleSet } from '../../rules/rule-set.ts';

/** What the operator's files come to. */
export interface Configured {
  rules: RuleSet;
  policy: Policy | null;
  allowlist: AllowlistEntry[];
  /** Every file and folder that a policy names. */
  namedPaths: string[];
}

/** Reads the policies, with the rules and allowlists that they and the user name. */
export async function loadPolicies(
  files: readonly AppliedPolicy[],
  own: { rules: readonly string[]; allowlists: readonly string[] },
): Promise<Configured> {
  const managed = files.filter(({ role }) => role === 'managed').map(readDraft);
  const [users] = files.filter(({ role }) => role !== 'managed').map(readDraft);
  const drafts = users ? [...managed, users] : managed;
  // A second managed policy comes from a variable, which any user can set. So only the first may make exceptions.
  const [highest] = managed;
  const lower = drafts.filter((draft) => draft !== highest);

  const highestFolders = withoutRepeats(highest?.rules ?? []);
  const highestRules = await loadRules(highestFolders);
  const allFolders = withoutRepeats([...highestFolders, ...lower.flatMap(({ rules }) => rules), ...own.rules]);
  const rules = await loadRules(allFolders.slice(highestFolders.length), highestRules);
  if (highest) refuseLooseningRules(rules.compiled, highestRules.compiled);

  const layerOf = ({ against, limits }: PolicyDraft): Layer => ({ policy: against(rules), limits });
  const ownLayer = users ? layerOf(users) : { policy: DEFAULT_POLICY, limits: {} };
  const lowerEntries = readAllowlists([...lower.flatMap(({ allowlists }) => allowlists), ...own.allowlists]);
  return {
    rules,
    policy: drafts.length > 0 ? underManaged(ownLayer, managed.map(layerOf)) : null,
    allowlist: highest ? [...withoutBlocks(lowerEntries), ...readAllowlists(highest.allowlists)] : lowerEntries,
    namedPaths: drafts.flatMap((draft) => [...draft.rules, ...draft.allowlists]),
  };
}

function readDraft({ path }: AppliedPolicy): PolicyDraft {
  const draft = readPolicy(path, readNamedFile(path, 'the policy'));
  const beside = (written: string): string => resolve(dirname(path), written);
  return { ...draft, rules: draft.rules.map(beside), allowlists: draft.allowlists.map(beside) };
}

/** A folder that a policy and a flag both name is loaded once. */
function withoutRepeats(folders: readonly string[]): string[] {
  const places = folders.map((folder) => resolve(folder));
  return folders.filter((_, index) => places.indexOf(places[index] as string) === index);
}

function readAllowlists(paths: readonly string[]): AllowlistEntry[] {
  return paths.flatMap((path) => readAllowlist(path, readNamedFile(path, 'the allowlist')));
}
