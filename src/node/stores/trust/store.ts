import { join } from 'node:path';
import { timestampOf } from '../../../signing/fields.ts';
import { NO_TRUST, type Trust } from '../../../signing/trust.ts';
import { parseTrustFile, serialiseTrustFile } from '../../../signing/trust-file.ts';
import { skillwaxHome } from '../../fs/home.ts';
import { readStored, type Stored, updateStored } from '../stored-file.ts';

export function trustStorePath(): string {
  return join(skillwaxHome(), 'trust.json');
}

function trustStore(): Stored<Trust> {
  const path = trustStorePath();
  return {
    path,
    what: 'the trust store',
    empty: () => NO_TRUST,
    parse: (bytes) => parseTrustFile(bytes, path),
    serialise: serialiseTrustFile,
  };
}

export function readTrustStore(): Trust {
  return readStored(trustStore());
}

/** A change that alters nothing leaves the file alone. Its date moves only with the identities and revocations. */
export function updateTrustStore(change: (trust: Trust) => Trust, now = new Date()): Promise<Trust> {
  return updateStored(trustStore(), (before) => {
    const after = { ...before, ...change(before) };
    if (serialiseTrustFile(after) === serialiseTrustFile(before)) return before;
    const [was, is] = [before, after].map(({ identities, revoked }) => serialiseTrustFile({ identities, revoked }));
    return was === is ? after : { ...after, changedAt: timestampOf(now) };
  });
}
