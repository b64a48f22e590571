import type { Packet } from '../model.ts';
import { SIGNATURE_FILE } from '../packet/names.ts';
import type { Adjustment } from '../scan.ts';
import type { Verification } from '../signing/verification.ts';
import { adviceFor } from './advice.ts';
import { contendersIn } from './competing.ts';
import { refusalFinding } from './index.ts';
import { type PlatformAnswer, platformAnswers, skillFilesOf } from './loading.ts';
import type { PlatformId } from './platforms.ts';
import { findingsOf, type Remark } from './remark.ts';
import { brokenLinks, unwantedFiles } from './shipping.ts';
import { CLAIM_FILE, type TestClaim, testClaimOf } from './test-claim.ts';

const MOST_NAMED = 5;

/** What `check` adds to a packet's report, besides findings. */
export interface AuthorCheck {
  platforms: PlatformAnswer[];
  testedOn: TestClaim | null;
}

export interface AuthorOptions {
  /** Platforms whose refusals are a `block`. */
  required: readonly PlatformId[];
  verify(packet: Packet): Verification;
  competition?: ReadonlyMap<string, Remark[]>;
}

export function authorCheck(packet: Packet): AuthorCheck {
  const claim = testClaimOf(packet);
  return { platforms: platformAnswers(packet), testedOn: claim === 'unreadable' ? null : claim };
}

/** Adds the findings of the author's checks to a scan. */
export function authorAdjustment({ required, verify, competition }: AuthorOptions): Adjustment {
  return ({ findings }, packet, rules) => {
    const platforms = platformAnswers(packet);
    const refusals = platforms
      .filter(({ loads }) => !loads)
      .map((answer) => refusalFinding(answer, required.includes(answer.platform) ? 'block' : 'note', packet, rules));
    const remarks = [
      ...misreadings(platforms),
      ...unwantedFiles(packet),
      ...skillFilesOf(packet).flatMap((skill) => [...brokenLinks(packet, skill), ...adviceFor(skill)]),
      ...contendersIn(packet, '').flatMap(({ key }) => competition?.get(key) ?? []),
      ...staleSignature(verify(packet)),
      ...staleClaim(testClaimOf(packet)),
    ];
    return [...findings, ...refusals, ...findingsOf(remarks, packet, rules)];
  };
}

function misreadings(answers: readonly PlatformAnswer[]): Remark[] {
  return answers
    .filter(({ loads, remarks }) => loads && remarks.length > 0)
    .map(({ platform, path, remarks }) => ({
      rule: 'platform.misread',
      path,
      message: `${platform} loads it, but ${remarks.join('; ')}`,
    }));
}

function staleSignature({ states, changes, reason }: Verification): Remark[] {
  const changed = Object.entries(changes).flatMap(([kind, paths]) => paths.map((path: string) => `${path} ${kind}`));
  const named = [
    ...changed.slice(0, MOST_NAMED),
    ...(changed.length > MOST_NAMED ? [`${changed.length - MOST_NAMED} more`] : []),
  ];
  const at = { rule: 'ship.stale-signature', path: SIGNATURE_FILE };
  if (states.includes('invalid')) return [{ ...at, message: `The signature is damaged: ${reason}` }];
  return states.includes('changed') ? [{ ...at, message: `The signature is stale: ${named.join(', ')}` }] : [];
}

function staleClaim(claim: TestClaim | 'unreadable' | null): Remark[] {
  const at = { rule: 'ship.stale-test-claim', path: CLAIM_FILE };
  if (claim === 'unreadable')
    return [{ ...at, message: 'It is not readable YAML, so its test claims could not be checked' }];
  if (claim?.current === null)
    return [{ ...at, message: 'The test results have no skill_hash, so nothing ties them to these files' }];
  return claim?.current === false
    ? [{ ...at, message: 'The test results are stale: the skill has changed since they were recorded' }]
    : [];
}
