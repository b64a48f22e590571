import type { SigningCrypto } from './crypto.ts';
import { openProof } from './revocation.ts';
import { attempt, Unusable } from './strict-json.ts';
import { onlyFor, type Revoked, type Trust } from './trust.ts';

export interface Believed {
  /** Only what the store does not hold yet. */
  revoked: Revoked;
  /** Why each proof that does not hold was left aside. */
  skipped: string[];
}

/**
 * What a file takes away without anyone's consent. A key's own revocation is believed from any file. An address that
 * the user follows also speaks for the identities in `speaksFor`: for their keys, and for the releases that they signed.
 */
export function believedAtOnce(
  store: Trust,
  file: Trust,
  speaksFor: readonly string[],
  crypto: SigningCrypto,
): Believed {
  const { proofs, reasons: signedReasons, skipped } = checkProofs(file.revoked, crypto);
  const ownKeys = keyIdsOf(store, speaksFor, crypto);
  const keys = [...new Set([...Object.keys(proofs), ...file.revoked.keys.filter((id) => ownKeys.includes(id))])].filter(
    (id) => !store.revoked.keys.includes(id),
  );
  const releases = [...new Set(file.revoked.fingerprints)].flatMap((fingerprint) => {
    const held = store.revoked.releases?.find((release) => release.fingerprint === fingerprint)?.keys ?? [];
    const isNews = !store.revoked.fingerprints.includes(fingerprint) && ownKeys.some((id) => !held.includes(id));
    return isNews ? [{ fingerprint, keys: ownKeys }] : [];
  });
  const ids = [...keys, ...releases.map(({ fingerprint }) => fingerprint)];
  const reasons = onlyFor({ ...file.revoked.reasons, ...signedReasons }, ids);
  return { revoked: { keys, fingerprints: [], releases, reasons, proofs }, skipped };
}

function checkProofs(
  revoked: Revoked,
  crypto: SigningCrypto,
): { proofs: Record<string, string>; reasons: Record<string, string>; skipped: string[] } {
  const checked: ReturnType<typeof checkProofs> = { proofs: {}, reasons: {}, skipped: [] };
  for (const [id, proof] of Object.entries(revoked.proofs ?? {})) {
    const opened = attempt(() => openProof(id, proof, crypto));
    if (opened instanceof Unusable) {
      checked.skipped.push(`The signed revocation of key ${id} does not hold: ${opened.message}.`);
      continue;
    }
    checked.proofs[id] = proof;
    if (opened.reason) checked.reasons[id] = opened.reason;
  }
  return checked;
}

/** The keys of these identities, their root certificates' included. */
function keyIdsOf({ identities }: Trust, names: readonly string[], crypto: SigningCrypto): string[] {
  return identities
    .filter(({ name }) => names.includes(name))
    .flatMap(({ keys, roots }) => [...keys, ...roots.map((root) => crypto.readCertificate(root)?.key)])
    .flatMap((key) => (key ? [key.id] : []));
}

export function revokedSince(before: Revoked, after: Revoked): Revoked {
  const held = new Set((before.releases ?? []).map(({ fingerprint }) => fingerprint));
  return {
    ...after,
    keys: after.keys.filter((id) => !before.keys.includes(id)),
    fingerprints: after.fingerprints.filter((id) => !before.fingerprints.includes(id)),
    releases: (after.releases ?? []).filter(({ fingerprint }) => !held.has(fingerprint)),
  };
}
