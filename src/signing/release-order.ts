import compare from 'semver/functions/compare.js';
import parse from 'semver/functions/parse.js';

/** What a signer said of when a copy was made. */
export interface Release {
  signedAt: string | null;
  version?: string | null | undefined;
}

/** By version where both have one and they differ, since an old release can be signed again. Otherwise by time. */
export function isOlder(candidate: Release, other: Release): boolean {
  const order = versionOrder(candidate.version, other.version);
  if (order !== 0) return order < 0;
  return Boolean(candidate.signedAt && other.signedAt && Date.parse(candidate.signedAt) < Date.parse(other.signedAt));
}

/** Zero also when either is no version number, such as "spring". */
export function versionOrder(left: Release['version'], right: Release['version']): number {
  const [one, other] = [left, right].map((version) => parse(withThreeParts(version ?? ''), { loose: true }));
  return one && other ? compare(one, other) : 0;
}

/** People also write 2 and v2.1. */
function withThreeParts(version: string): string {
  return version.replace(/^(v?\d+)(\.\d+)?(?=$|[+-])/, (_, major, minor = '.0') => `${major}${minor}.0`);
}
