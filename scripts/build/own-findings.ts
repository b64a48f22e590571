import { readFileSync } from 'node:fs';
import { utf8 } from '../../src/formats/text.ts';
import type { AllowlistEntry } from '../../src/model.ts';
import { listFolder } from '../../src/node/fs/read-folder.ts';
import { nodePlatform } from '../../src/node/platform.ts';
import { assemblePacket } from '../../src/packet/assemble.ts';
import { DEFAULT_LIMITS as limits } from '../../src/packet/limits.ts';
import type { Entry } from '../../src/packet/listing.ts';
import { readAllowlist } from '../../src/policy/allowlist-file.ts';
import type { CompiledRules } from '../../src/rules/definitions.ts';
import { RuleSet } from '../../src/rules/rule-set.ts';
import { scanPacket } from '../../src/scan.ts';

export const SELF_ALLOWLIST = 'allowlists/self.yaml';
const HOST_SKILL = '---\nname: host\ndescription: Bundles skillwax. Use to check a skill.\n---\n';

/** Allowlist entries for whatever the rules find in one of our own folders, when a skill bundles it. */
export async function entriesFor(folder: string, compiled: CompiledRules, reason: string): Promise<AllowlistEntry[]> {
  const shipped = listFolder(folder, limits).entries.filter(({ path }) => !path.endsWith('.examples.yaml'));
  const entries: Entry[] = [
    { kind: 'file', path: 'SKILL.md', bytes: utf8(HOST_SKILL), executable: false },
    ...shipped.map((entry) => ({ ...entry, path: `package/${folder.replace(/^.*[/\\](?=.)/, '')}/${entry.path}` })),
  ];
  const source = { form: 'folder', folderName: 'host' } as const;
  const packet = assemblePacket({ entries, flaws: [], gaps: [] }, source, limits, nodePlatform.sha256);
  const setup = { rules: new RuleSet(compiled), platform: nodePlatform, limits, allowlist: [] };
  const { findings } = await scanPacket(packet, folder, setup);
  return distinct(
    findings.flatMap(({ rule, sha256, path }) => (sha256 && path !== 'SKILL.md' ? { rule, sha256, reason } : [])),
  );
}

export function distinct(entries: readonly AllowlistEntry[]): AllowlistEntry[] {
  return [...new Map(entries.map((entry) => [`${entry.sha256} ${entry.rule}`, entry])).values()];
}

export function readSelfAllowlist(): AllowlistEntry[] {
  return readAllowlist(SELF_ALLOWLIST, readFileSync(SELF_ALLOWLIST));
}
