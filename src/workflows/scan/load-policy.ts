import { dirname, resolve } from 'node:path';
import type { AllowlistEntry, AppliedPolicy } from '../../model.ts';
import { readNamedFile } from '../../node/fs/files.ts';
import { loadRules } from '../../node/stores/load-rules.ts';
import { readAllowlist } from '../../policy/allowlist-file.ts';
import { type Layer, refuseMarks, underManaged, withoutBlocks } from '../../policy/managed.ts';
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

  const managedFolders = withoutRepeats(managed.flatMap(({ rules }) => rules));
  const managedRules = await loadRules(managedFolders);
  const ownFolders = withoutRepeats([...managedFolders, ...(users?.rules ?? []), ...own.rules]).slice(
    managedFolders.length,
  );
  const rules = await loadRules(ownFolders, managedRules);
  if (managed.length > 0) refuseMarks(rules.facts.slice(managedRules.facts.length));

  const layerOf = ({ against, limits }: PolicyDraft): Layer => ({ policy: against(rules), limits });
  const ownLayer = users ? layerOf(users) : { policy: DEFAULT_POLICY, limits: {} };
  const ownEntries = readAllowlists([...(users?.allowlists ?? []), ...own.allowlists]);
  return {
    rules,
    policy: drafts.length > 0 ? underManaged(ownLayer, managed.map(layerOf)) : null,
    allowlist: [
      ...(managed.length > 0 ? withoutBlocks(ownEntries) : ownEntries),
      ...readAllowlists(managed.flatMap(({ allowlists }) => allowlists)),
    ],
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
