/** The problems of an installed copy, as its user reads them. They can hold packet text. */
import type { LockState } from '../../decide/locked.ts';
import type { Problem, Standing } from '../../decide/standing.ts';
import { likelyCauseInWords } from '../verification-answers.ts';
import { ANY_COPY } from './person.ts';
import type { Refusal } from './refusal.ts';
import { unmetInWords } from './requirements.ts';

const MOST_CHANGES = 20;

export const PROBLEM_LINES: Record<Problem, (standing: Standing) => string[]> = {
  revoked: (standing) => [ANY_COPY.revoked(standing)],
  invalid: (standing) => [ANY_COPY.invalid(standing)],
  drift: driftLines,
  mismatch: ({ verification: { name, signedName } }) => [
    `It was signed as "${signedName}", and calls itself "${name}".`,
  ],
  blocked: (standing) => [ANY_COPY.blocked(standing)],
  policy: ({ unmet }) => unmet.map(unmetInWords),
  incomplete: (standing) => [ANY_COPY.incomplete(standing)],
};

export const LOCK_STATE_WORDS: Record<Exclude<LockState, 'as-locked'>, string> = {
  changed: "Its files are not those in the project's lock.",
  'other-signer': "It has no signature that holds under the key in the project's lock.",
  unlisted: "It is not in the project's lock.",
};

export function problemRefusal(problem: Problem, standing: Standing): Refusal {
  return { code: problem, message: PROBLEM_LINES[problem](standing).join(' ').replace(/ +/g, ' '), flag: null };
}

export function unrestorableRefusal(isThere: boolean): Refusal {
  const fault = isThere ? 'It is not as the lock says' : 'It is missing';
  return { code: 'no-source', message: `${fault}, and the lock names no source. Restore it with git.`, flag: null };
}

/** Changes with no everyday explanation come first, so that a heap of caches cannot bury them. */
function driftLines({ verification: { changes, likelyCauses }, baseline }: Standing): string[] {
  const explained = new Set(likelyCauses.flatMap(({ paths }) => paths));
  const listed = (['modified', 'missing', 'added'] as const)
    .flatMap((kind) => changes[kind].map((path) => ({ kind, path })))
    .sort((left, right) => Number(explained.has(left.path)) - Number(explained.has(right.path)));
  return [
    `Changed since it was ${baseline?.kind}${baseline?.at ? ` on ${baseline.at.slice(0, 10)}` : ''}:`,
    ...listed.slice(0, MOST_CHANGES).map(({ kind, path }) => `  ${kind.padEnd(8)}  ${path}`),
    ...(listed.length > MOST_CHANGES
      ? [`  and ${listed.length - MOST_CHANGES} more, which \`audit --format json\` lists`]
      : []),
    ...likelyCauses.map(likelyCauseInWords),
  ];
}
