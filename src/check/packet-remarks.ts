import type { Packet } from '../model.ts';
import { adviceFor } from './advice.ts';
import { type PlatformAnswer, skillFilesOf } from './loading.ts';
import type { Remark } from './remark.ts';
import { brokenLinks, unwantedFiles } from './shipping.ts';
import { CLAIM_FILE, type TestClaim, testClaimOf } from './test-claim.ts';

/** The author's checks that need nothing but the packet, so that a gate can run them too. */
export function remarksOn(packet: Packet, platforms: readonly PlatformAnswer[]): Remark[] {
  return [
    ...misreadings(platforms),
    ...unwantedFiles(packet),
    ...skillFilesOf(packet).flatMap((skill) => [...brokenLinks(packet, skill), ...adviceFor(skill)]),
    ...staleClaim(testClaimOf(packet)),
  ];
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
