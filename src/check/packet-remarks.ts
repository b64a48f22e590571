import type { Packet } from '../model.ts';
import { adviceFor } from './advice.ts';
import { type PlatformAnswer, skillFilesOf } from './loading.ts';
import type { Remark } from './remark.ts';
import { brokenLinks, unwantedFiles } from './shipping.ts';
import { type FoundClaim, findTestClaim } from './test-claim.ts';

/** The author's checks that need nothing but the packet, so that a gate can run them too. */
export function remarksOn(packet: Packet, platforms: readonly PlatformAnswer[]): Remark[] {
  return [
    ...misreadings(platforms),
    ...unwantedFiles(packet),
    ...skillFilesOf(packet).flatMap((skill) => [...brokenLinks(packet, skill), ...adviceFor(skill)]),
    ...staleClaim(findTestClaim(packet)),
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

function staleClaim(claim: FoundClaim): Remark[] {
  const remark = (path: string, message: string): Remark[] => [{ rule: 'ship.stale-test-claim', path, message }];
  if (!claim) return [];
  if ('unreadable' in claim) return remark(claim.unreadable, 'It cannot be read, so its test claims were not checked');
  if (claim.current === null) {
    return remark(claim.file, 'The test results have no skill_hash, so nothing ties them to these files');
  }
  if (claim.current) return [];
  return remark(claim.file, 'The test results are stale: the skill has changed since they were recorded');
}
