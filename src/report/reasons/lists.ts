import type { Finding } from '../../model.ts';
import type { Changes } from '../../signing/verification.ts';

/** `a, b and 3 more`, each item once. */
export function some(items: readonly string[], most = 5): string {
  const distinct = [...new Set(items)];
  const rest = distinct.length - most;
  return distinct.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** Each path with what happened to it: `SKILL.md (modified)`. */
export function changedPaths(changes: Changes): string[] {
  return (['modified', 'missing', 'added'] as const).flatMap((how) => changes[how].map((path) => `${path} (${how})`));
}

/** Rule ids come from the operator's rules, so they may be quoted where packet text may not. */
export function rulesOf(findings: readonly Finding[]): string {
  return [...new Set(findings.map(({ rule }) => rule))].join(', ');
}
