import type { Certificate } from './crypto.ts';

/** A leaf, then each issuer in turn. */
export type Path = Certificate[];

/** Links a leaf to `root` through the bundle's certificates. A root in the bundle is only one more link. */
export function pathTo(root: Certificate, leaf: Certificate, links: readonly Certificate[]): Path | null {
  const reached = new Set([leaf]);
  const paths = [{ last: leaf, path: [leaf] }];
  for (const { last, path } of paths) {
    if (last === root) return path;
    if (last.isIssuedBy(root)) return [...path, root];
    for (const link of links) {
      if (reached.has(link) || !last.isIssuedBy(link)) continue;
      reached.add(link);
      paths.push({ last: link, path: [...path, link] });
    }
  }
  return null;
}

/** Why a path does not vouch for its leaf now, or null when it does. */
export function pathFault(path: Path, now: Date): string | null {
  for (const [height, certificate] of path.entries()) {
    const fault = certificateFault(certificate, height, now);
    if (fault) return `The certificate "${certificate.name}" ${fault}.`;
  }
  return null;
}

function certificateFault(certificate: Certificate, height: number, now: Date): string | null {
  const day = (time: Date): string => time.toISOString().slice(0, 10);
  if (now < certificate.notBefore) return `is not valid until ${day(certificate.notBefore)}`;
  if (now > certificate.notAfter) return `expired on ${day(certificate.notAfter)}`;
  if (certificate.hasUncheckedLimit) return 'has a critical extension that this tool cannot check';
  if (height === 0) return certificate.maySignCode ? null : 'is not meant for signing';
  if (!certificate.isAuthority) return 'may not issue certificates';
  return height - 1 > certificate.pathLength ? 'may not head so long a chain' : null;
}
