import type { Adjustment } from '../judge/draft.ts';
import type { Finding, Packet } from '../model.ts';
import { SIGNATURE_FILE } from '../packet/names.ts';
import type { Verification } from '../signing/verification.ts';
import { contendersIn } from './competing.ts';
import { refusalFinding } from './index.ts';
import { type PlatformAnswer, platformAnswers } from './loading.ts';
import { remarksOn } from './packet-remarks.ts';
import type { PlatformId } from './platforms.ts';
import { findingsOf, type Remark } from './remark.ts';
import { type TestClaim, testClaimOf } from './test-claim.ts';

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
  return { platforms: platformAnswers(packet), testedOn: testClaimOf(packet) };
}

/** Adds the findings of the author's checks to a scan. */
export function authorAdjustment({ required, verify, competition }: AuthorOptions): Adjustment {
  return ({ findings }, packet, rules) => {
    const platforms = platformAnswers(packet);
    const refusals = platforms
      .filter(({ loads }) => !loads)
      .map((answer) => refusalFinding(answer, required.includes(answer.platform) ? 'block' : 'note', packet, rules));
    const bytecode = new Set(findings.filter(({ rule }) => rule === 'file.bytecode').map(({ path }) => path));
    const remarks = [
      // The scan has already said to delete that.
      ...remarksOn(packet, platforms).filter(({ rule, path }) => rule !== 'ship.cache' || !bytecode.has(path)),
      ...contendersIn(packet, '').flatMap(({ key }) => competition?.get(key) ?? []),
      ...(packet.files.some(({ path }) => path === SIGNATURE_FILE) ? staleSignature(verify(packet)) : []),
    ];
    return [...blockingPrivateKeys(findings), ...refusals, ...findingsOf(remarks, packet, rules)];
  };
}

/** To a buyer a stray private key is a risk. Its author is about to publish it, which cannot be undone. */
export function blockingPrivateKeys(findings: readonly Finding[]): Finding[] {
  return findings.map((finding) =>
    finding.rule === 'secret.private-key' && finding.severity === 'warn' ? { ...finding, severity: 'block' } : finding,
  );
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
