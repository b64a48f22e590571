import { type KeyPath, readYamlFile, type YamlFile } from '../formats/yaml-file.ts';
import type { Limits } from '../model.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { hostName } from './matching.ts';
import type { Choice, Policy } from './policy.ts';
import { type PolicyFile, policySchema } from './schema.ts';
import { bytesOf } from './sizes.ts';

type File = YamlFile<PolicyFile>;

/** Reads a policy, and the paths of its allowlists as written. Every name in it must mean something to these rules. */
export function readPolicy(name: string, bytes: Uint8Array, rules: RuleSet): { policy: Policy; allowlists: string[] } {
  const file = readYamlFile(name, bytes, policySchema);
  const { require = {}, severity = {}, allowlists = [] } = file.value;
  for (const id of Object.keys(severity)) {
    if (rules.rule(id) || Object.hasOwn(rules.compiled.retired, id)) continue;
    throw file.errorAt(['severity', id], `unknown rule id "${id}". \`skillwax rules list\` shows them all`);
  }
  const policy: Policy = {
    require: {
      signature: require.signature ?? false,
      trustedPublisher: require['trusted-publisher'] ?? false,
      screening: require.screening ?? false,
      platforms: require.platforms ?? [],
    },
    severity,
    hosts: choiceOf(file, 'hosts', (entry, at) => hostEntry(entry, at, file)),
    capabilities: choiceOf(file, 'capabilities', (entry, at) => capabilityEntry(entry, at, file, rules)),
    files: choiceOf(file, 'files', (entry) => entry.toLowerCase()),
    limits: limitsOf(file),
  };
  return { policy, allowlists };
}

function choiceOf(
  file: File,
  topic: 'hosts' | 'capabilities' | 'files',
  read: (entry: string, at: KeyPath) => string,
): Choice {
  const list = (key: keyof Choice): string[] | undefined =>
    file.value[topic]?.[key]?.map((entry, index) => read(entry, [topic, key, index]));
  return { allow: list('allow') ?? null, deny: list('deny') ?? [] };
}

function hostEntry(entry: string, at: KeyPath, file: File): string {
  if (entry === '*') return entry;
  const star = entry.startsWith('*.') ? '*.' : '';
  const host = hostName(entry.slice(star.length));
  // "a.com,b.com" parses as one host, and would deny neither.
  if (host && /^(?:[\w-][\w.-]*|\[.*\])$/.test(host)) return star + host;
  throw file.errorAt(at, `"${entry}" is not a host name`);
}

function capabilityEntry(entry: string, at: KeyPath, file: File, rules: RuleSet): string {
  const ids = [...new Set(rules.facts.flatMap(({ capability }) => capability ?? []))].sort();
  const [id = ''] = entry.split('=');
  if (ids.includes(id)) return entry;
  throw file.errorAt(at, `unknown capability "${id}". There are ${ids.join(', ')}`);
}

function limitsOf(file: File): Limits {
  const { limits = {} } = file.value;
  const bytes = (key: 'packet-bytes' | 'file-bytes' | 'frontmatter-bytes'): number | undefined => {
    const written = limits[key];
    if (written === undefined) return undefined;
    const value = bytesOf(String(written));
    if (value !== null) return value;
    throw file.errorAt(['limits', key], `"limits.${key}": must be from 1 B to 1 GiB`);
  };
  return {
    packetBytes: bytes('packet-bytes') ?? DEFAULT_LIMITS.packetBytes,
    fileBytes: bytes('file-bytes') ?? DEFAULT_LIMITS.fileBytes,
    files: limits.files ?? DEFAULT_LIMITS.files,
    pathDepth: limits['path-depth'] ?? DEFAULT_LIMITS.pathDepth,
    nestedContainers: limits['nested-containers'] ?? DEFAULT_LIMITS.nestedContainers,
    frontmatterBytes: bytes('frontmatter-bytes') ?? DEFAULT_LIMITS.frontmatterBytes,
  };
}
