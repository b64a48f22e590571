import { hostName } from '../formats/host-name.ts';
import { type KeyPath, readYamlFile, type YamlFile } from '../formats/yaml-file.ts';
import type { Limits } from '../model.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import type { Choice, Policy } from './policy.ts';
import { type PolicyFile, policySchema } from './schema.ts';
import { bytesOf } from './sizes.ts';

type File = YamlFile<PolicyFile>;

/** A policy file that is well formed. Its names mean something only once the rules are known, and it can add to those. */
export interface PolicyDraft {
  /** Paths as written. */
  rules: string[];
  allowlists: string[];
  /** Only those that the file sets. */
  limits: Partial<Limits>;
  /** Throws unless every name in it means something to these rules. */
  against(rules: RuleSet): Policy;
}

export function readPolicy(name: string, bytes: Uint8Array): PolicyDraft {
  const file = readYamlFile(name, bytes, policySchema);
  const { rules = [], allowlists = [] } = file.value;
  return { rules, allowlists, limits: limitsOf(file), against: (set) => policyOf(file, set) };
}

function policyOf(file: File, rules: RuleSet): Policy {
  const { require = {}, severity = {} } = file.value;
  for (const id of Object.keys(severity)) {
    if (rules.rule(id) || Object.hasOwn(rules.compiled.retired, id)) continue;
    throw file.errorAt(['severity', id], `unknown rule id "${id}". \`skillwax rules list\` shows them all`);
  }
  const publisherKeys = require['publisher-keys']?.map((id) => id.toLowerCase());
  const screenerKeys = require['screener-keys']?.map((id) => id.toLowerCase());
  return {
    require: {
      signature: require.signature ?? false,
      trustedPublisher: Boolean(require['trusted-publisher'] || publisherKeys),
      screening: Boolean(require.screening || screenerKeys),
      platforms: require.platforms ?? [],
      ...(require['second-read'] && { secondRead: true }),
      ...(publisherKeys && { publisherKeys }),
      ...(screenerKeys && { screenerKeys }),
    },
    severity,
    hosts: choiceOf(file, 'hosts', (entry, at) => hostEntry(entry, at, file)),
    capabilities: choiceOf(file, 'capabilities', (entry, at) => capabilityEntry(entry, at, file, rules)),
    files: choiceOf(file, 'files', (entry) => entry.toLowerCase()),
    limits: { ...DEFAULT_LIMITS, ...limitsOf(file) },
  };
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

function limitsOf(file: File): Partial<Limits> {
  const { limits = {} } = file.value;
  const bytes = (key: 'packet-bytes' | 'file-bytes' | 'frontmatter-bytes' | 'text-bytes'): number | undefined => {
    const size = limits[key];
    if (size === undefined) return undefined;
    const mostGib = key === 'text-bytes' ? 16 : 1;
    const value = bytesOf(String(size), mostGib * 2 ** 30);
    if (value !== null) return value;
    throw file.errorAt(['limits', key], `"limits.${key}": must be from 1 B to ${mostGib} GiB`);
  };
  const written: Record<keyof Limits, number | undefined> = {
    packetBytes: bytes('packet-bytes'),
    fileBytes: bytes('file-bytes'),
    files: limits.files,
    pathDepth: limits['path-depth'],
    nestedContainers: limits['nested-containers'],
    frontmatterBytes: bytes('frontmatter-bytes'),
    work: limits.work,
    textBytes: bytes('text-bytes'),
    nestedEncodings: limits['nested-encodings'],
    syntaxDepth: limits['syntax-depth'],
  };
  return Object.fromEntries(Object.entries(written).filter(([, value]) => value !== undefined));
}
