import { type AllowlistEntry, type Limits, SkillwaxError } from '../model.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import type { FactDefinition } from '../rules/definitions.ts';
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
  return {
    ...own.policy,
    require: {
      signature: required.some(({ signature }) => signature),
      trustedPublisher: required.some(({ trustedPublisher }) => trustedPublisher),
      screening: required.some(({ screening }) => screening),
      platforms: [...new Set(required.flatMap(({ platforms }) => platforms))],
      ...(required.some(({ secondRead }) => secondRead) && { secondRead: true }),
    },
    limits,
    managed: managed.map(({ policy }) => policy),
  };
}

/** Under an administrator's policy a user may accept a warning, and only the administrator may clear a block. */
export function withoutBlocks(entries: readonly AllowlistEntry[]): AllowlistEntry[] {
  return entries.map((entry) => (entry.severity === 'note' ? entry : { ...entry, severity: 'warn' }));
}

/** A fact that marks a place, such as `prohibited`, can keep other rules from matching there. */
export function refuseMarks(ownFacts: readonly FactDefinition[]): void {
  const marking = ownFacts.find(({ marks }) => marks);
  if (!marking) return;
  throw new SkillwaxError(
    'bad-rules',
    `the fact ${marking.name} uses "marks", which could loosen the administrator's policy. Remove it from your rules`,
  );
}
