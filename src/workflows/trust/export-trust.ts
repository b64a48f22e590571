import { existsSync, statSync } from 'node:fs';
import { messageOf, SkillwaxError } from '../../model.ts';
import { writeAtomic } from '../../node/fs/write-atomic.ts';
import { readTrustFile } from '../../node/stores/trust/load-trust.ts';
import { readTrustStore } from '../../node/stores/trust/store.ts';
import type { Trust } from '../../signing/trust.ts';
import { exportOf } from '../../signing/trust-export.ts';
import { serialiseTrustFile } from '../../signing/trust-file.ts';

/** The file to publish, also written to `out` if that is given. */
export function exportTrust(names: readonly string[], out?: string): { file: Trust; text: string; remarks: string[] } {
  const { file, remarks } = exportOf(readTrustStore(), names, new Date());
  const text = serialiseTrustFile(file);
  if (out !== undefined) {
    requireNothingLost(out, file);
    writeAtomic(out, text);
  }
  return { file, text, remarks };
}

/** The file being replaced may be the only record of a revocation, and new buyers would never hear of it. */
function requireNothingLost(out: string, { revoked }: Trust): void {
  if (!existsSync(out) || !statSync(out).isFile() || statSync(out).size === 0) return;
  const earlier = publishedAt(out).revoked;
  const kept = new Set([...revoked.keys, ...revoked.fingerprints]);
  const lost = [...earlier.keys, ...earlier.fingerprints].find((id) => !kept.has(id));
  if (lost === undefined) return;
  const remedy = `First run: skillwax trust add ${out} --accept-withdrawals`;
  throw new SkillwaxError('refused', `not written: ${out} revokes ${lost}, and the new file would not. ${remedy}`);
}

function publishedAt(out: string): Trust {
  try {
    return readTrustFile(out);
  } catch (error) {
    const lines = [
      `not written: only an earlier trust file is replaced, and ${messageOf(error)}`,
      'Name another file.',
    ];
    throw new SkillwaxError('usage', lines, { cause: error });
  }
}
