import { type AllowlistEntry, type Limits, SkillwaxError } from '../model.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import type { CompiledRules } from '../rules/definitions.ts';
import type { Policy } from './policy.ts';

export interface Layer {
  policy: Policy;
  /** Only those that its file sets. */
  limits: Partial<Limits>;
}

/** The user's policy under an administrator's: every requirement of either, and the lower of each limit. */
export function underManaged(own: Layer, managed: readonly Layer[]): Policy {
  if (managed.length === 0) return own.policy;
  const layers = [own, ...managed];
  const required = layers.map(({ policy }) => policy.require);
  const limits = { ...DEFAULT_LIMITS };
  for (const key of layers.flatMap((layer) => Object.keys(layer.limits)) as (keyof Limits)[]) {
    limits[key] = Math.min(...layers.flatMap((layer) => layer.limits[key] ?? []));
  }
  const publisherKeys = commonTo(required.map((one) => one.publisherKeys));
  const screenerKeys = commonTo(required.map((one) => one.screenerKeys));
  return {
    ...own.policy,
    require: {
      signature: required.some(({ signature }) => signature),
      trustedPublisher: required.some(({ trustedPublisher }) => trustedPublisher),
      screening: required.some(({ screening }) => screening),
      platforms: [...new Set(required.flatMap(({ platforms }) => platforms))],
      ...(required.some(({ secondRead }) => secondRead) && { secondRead: true }),
      ...(publisherKeys && { publisherKeys }),
      ...(screenerKeys && { screenerKeys }),
    },
    limits,
    managed: managed.map(({ policy }) => policy),
  };
}

/** Undefined when no layer has a list. */
function commonTo(lists: readonly (string[] | undefined)[]): string[] | undefined {
  return lists.find(Boolean)?.filter((key) => lists.every((list) => list?.includes(key) ?? true));
}

/** Under an administrator's policy a user may accept a warning, and only the administrator may clear a block. */
export function withoutBlocks(entries: readonly AllowlistEntry[]): AllowlistEntry[] {
  return entries.map((entry) => (entry.severity === 'note' ? entry : { ...entry, severity: 'warn' }));
}

/**
 * Whatever the built-in rules or the administrator's would also act on could keep one of their findings from being
 * made. `all` is `managed` with the user's rule files added.
 */
export function refuseLooseningRules(all: CompiledRules, managed: CompiledRules): void {
  const facts = all.facts.slice(managed.facts.length);
  const ids = new Set(managed.rules.map(({ id }) => id));
  const rowCount = ({ flows }: CompiledRules): number => flows.calls.length + flows.paths.length;
  const [cause] = [
    ...facts.filter(({ marks }) => marks).map(({ name }) => `"marks" on the fact ${name}`),
    // A secret is masked, and so kept from the second read.
    ...facts.filter(({ secret }) => secret).map(({ name }) => `"secret" on the fact ${name}`),
    ...all.rules
      .slice(managed.rules.length)
      .flatMap(({ id }) => (ids.has(id) ? `a second rule with the id ${id}` : [])),
    ...Object.keys(all.words).flatMap((name) =>
      Object.hasOwn(managed.words, name) ? [] : `the class of words ${name}`,
    ),
    ...(rowCount(all) > rowCount(managed) ? ['a row under "flows"'] : []),
  ];
  if (cause)
    throw new SkillwaxError('bad-rules', `${cause} could loosen the administrator's policy. Remove it from your rules`);
}
