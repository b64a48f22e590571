import { describe, expect, it } from 'vitest';
import { NO_TRUST } from '../../src/signing/trust.ts';
import { applyImport, planImport, removeIdentity, removeKey } from '../../src/signing/trust-changes.ts';
import { parseTrustFile, serialiseTrustFile } from '../../src/signing/trust-file.ts';
import { newKey, trustOf } from '../support/keys.ts';
import { revoking } from './verifying.ts';

const [old, fresh, other] = await Promise.all([newKey('Studio'), newKey('Studio'), newKey('Other')]);
const imported = (store, file, roles) => applyImport(store, planImport(store, file, roles));
const keyIds = ({ identities }) => identities.map(({ name, keys }) => [name, ...keys.map(({ id }) => id)]);

describe('importing', () => {
  it('adds a new key to the identity of the same name, and revokes the old one that the file names', () => {
    const store = imported(old.trust, revoking(fresh.trust, { keys: [old.keyId] }));
    expect(keyIds(store)).toEqual([['Studio', old.keyId, fresh.keyId]]);
    expect(store.revoked.keys).toEqual([old.keyId]);
  });

  it('twice changes nothing', () => {
    expect(planImport(old.trust, old.trust)).toEqual({
      identities: [],
      revokeKeys: [],
      withdraw: [],
      reasons: {},
      remarks: [],
      skipped: [],
    });
  });

  it("cannot revoke or take over another identity's key, even by listing it", () => {
    const claiming = trustOf({ identity: { ...other.identity, keys: [other.signer.publicKey, old.signer.publicKey] } });
    for (const file of [other.trust, claiming]) {
      const store = imported(old.trust, revoking(file, { keys: [old.keyId] }));
      expect([keyIds(store), store.revoked.keys]).toEqual([keyIds(trustOf(old, other)), []]);
    }
  });

  it('widens roles only when the user names them', () => {
    const screener = imported(NO_TRUST, old.trust, ['screener']);
    expect(imported(screener, fresh.trust).identities[0].roles).toEqual(['screener']);
    expect(imported(screener, old.trust, ['publisher']).identities[0].roles).toEqual(['publisher', 'screener']);
  });

  it('never lifts a revocation, and nor does removing', () => {
    const store = removeIdentity(revoking(old.trust, { keys: [old.keyId] }), 'Studio');
    expect(imported(store, old.trust).revoked.keys).toEqual([old.keyId]);
  });

  it('points out a name that resembles a trusted one', () => {
    const alike = trustOf({ identity: { ...other.identity, name: 'STUDIO.' } });
    expect(planImport(old.trust, alike).remarks).toEqual(['"STUDIO." is not the "Studio" that you already trust.']);
  });
});

it('removes one key, and the identity with its last', () => {
  const one = removeKey(imported(old.trust, fresh.trust), old.keyId);
  expect(keyIds(one)).toEqual([['Studio', fresh.keyId]]);
  expect(removeKey(one, fresh.keyId).identities).toEqual([]);
});

describe('a trust file', () => {
  const text = serialiseTrustFile(old.trust);

  it.each([
    ['a byte-order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ])('is read with %s', (_, bytes) => {
    expect(keyIds(parseTrustFile(bytes, 'f'))).toEqual(keyIds(old.trust));
  });

  it.each([
    ['', 'is empty'],
    ['{\n"version": 1,\n}', 'not JSON (line 3)'],
    ['{}', 'lacks "version"'],
    [text.replace('"version": 1', '"version": 3'), 'update skillwax'],
    [text.replace('"revoked"', '"revokd"'), 'unknown field "revokd"'],
    [text.replace('"revoked"', '"revoked": {}, "revoked"'), 'repeated'],
    [text.replace('"publisher"', '"owner"'), '"identities.0.roles.0": expected ("publisher" | "screener")'],
    [text.replace('MCow', 'MCox'), 'a key of "Studio"'],
    [text.replace('Studio', 'Stu\\u200bdio'), 'invisible'],
  ])('is refused with its cause (%#)', (damaged, cause) => {
    expect(() => parseTrustFile(Buffer.from(damaged), 'f')).toThrow(cause);
  });
});
