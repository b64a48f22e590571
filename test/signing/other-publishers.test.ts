import { describe, expect, it } from 'vitest';
import { NO_TRUST } from '../../src/signing/trust.ts';
import { pinOf } from '../../src/signing/verification.ts';
import { bundleOf, omsStatement } from '../support/bundles.ts';
import { certificate, chainOf, ecKey, PURPOSE, USAGE } from '../support/certificates.ts';
import { FILES, requiring, revoking, verify, wording } from './verifying.ts';

const statement = omsStatement(Object.entries(FILES), { ignore_paths: ['.git', '.gitignore', '.github', 'tools'] });
const signedBy = (key, options, signed = statement) => ({ ...FILES, 'skill.oms.sig': bundleOf(signed, key, options) });
const underRoot = (root) => ({ trust: requiring({ roots: [root.base64] }) });

describe.each(['P-256', 'P-384', 'P-521'])("another tool's signature by a %s key", (curve) => {
  const key = ecKey(curve);
  const trust = requiring({ keys: [key.publicKey] });

  it('verifies, and says that rollback was not checked', () => {
    const verification = verify(signedBy(key), { trust });
    expect(verification).toMatchObject({ state: 'verified', signedAt: null, signer: { keyId: key.publicKey.id } });
    expect(wording(verification)).toContain('rollback was not checked');
  });

  it('verifies without a hint', () => {
    expect(verify(signedBy(key, { hint: '' }), { trust }).state).toBe('verified');
  });

  it('stays pinned when its key is no longer given', () => {
    const pin = pinOf(verify(signedBy(key), { trust }));
    expect(verify(signedBy(key), { pin }).state).toBe('pinned');
  });

  it('is revoked by its key id alone', () => {
    expect(verify(signedBy(key), { trust: revoking(NO_TRUST, { keys: [key.publicKey.id] }) }).state).toBe('revoked');
  });

  it('is unknown, and unchecked, without its key', () => {
    expect(verify(signedBy(ecKey(curve)), { trust })).toMatchObject({
      state: 'unknown-signer',
      signer: { keyId: null },
    });
  });

  it('is invalid when it names the key and was made by another', () => {
    expect(verify(signedBy(ecKey(curve), { hint: key.publicKey.id }), { trust }).state).toBe('invalid');
  });
});

describe("another tool's list of files", () => {
  const key = ecKey();
  const trust = requiring({ keys: [key.publicKey] });

  it.each(['model', 'notes-1.2.0'])('may be signed under the name %s', (name) => {
    const verification = verify(signedBy(key, {}, omsStatement(Object.entries(FILES), { name })), { trust });
    expect(verification).toMatchObject({ states: ['verified'], signedName: name });
    expect(wording(verification)).toContain('All 3 files match.');
  });

  it('may be in any order', () => {
    expect(verify(signedBy(key, {}, omsStatement(Object.entries(FILES).reverse())), { trust }).state).toBe('verified');
  });

  it('cannot have files ignored', () => {
    const extra = { '.github/run.sh': '', '.gitignore/run.sh': '', 'docs/.gitignore': '', 'tools/run.sh': '' };
    expect(verify({ ...signedBy(key), ...extra }, { trust }).changes.added).toEqual(Object.keys(extra));
  });

  it('may leave out a root .gitignore, with a notice', () => {
    const { state, notices } = verify({ ...signedBy(key), '.gitignore': 'out\n' }, { trust });
    expect([state, notices[0]]).toEqual(['verified', '.gitignore is not covered by the signature.']);
  });
});

describe('a certificate chain', () => {
  const { root, middle, leaf, all } = chainOf();
  const signed = signedBy(leaf, { chain: all });

  it('verifies under a given root, with or without the root in the bundle', () => {
    expect(verify(signed, underRoot(root))).toMatchObject({ state: 'verified', signer: { trustedBy: 'root' } });
    expect(verify(signedBy(leaf, { chain: [leaf, middle] }), underRoot(root)).state).toBe('verified');
    expect(verify(signedBy(leaf, { chain: [leaf, root, middle] }), underRoot(root)).state).toBe('verified');
  });

  it('takes its name from the identity that holds the root', () => {
    const identities = [{ name: 'Example Corp', roles: ['publisher'], keys: [], roots: [root.base64] }];
    expect(verify(signed, { trust: { ...NO_TRUST, identities } }).signer.name).toBe('Example Corp');
  });

  it('gets no trust from the root that it carries, even under a trusted name', () => {
    expect(verify(signed).state).toBe('unknown-signer');
    expect(verify(signed, underRoot(chainOf().root)).state).toBe('unknown-signer');
  });

  it('gets no trust from carrying a trusted chain that did not issue it', () => {
    const forged = certificate('Example Signing', { issuer: chainOf().middle });
    expect(verify(signedBy(forged, { chain: [forged, middle, root] }), underRoot(root)).state).toBe('unknown-signer');
  });

  it("is invalid when the signature is not the leaf's, or a certificate is damaged", () => {
    expect(verify(signedBy(ecKey('P-384'), { chain: all }), underRoot(root)).state).toBe('invalid');
    expect(verify(signedBy(leaf, { chain: [leaf, { base64: 'AAAA' }] }), underRoot(root)).state).toBe('invalid');
  });

  it('names changed files even when it is not trusted', () => {
    expect(verify({ ...signed, 'notes.md': '' })).toMatchObject({
      states: ['changed', 'unknown-signer'],
      changes: { modified: ['notes.md'] },
    });
  });

  it.each([leaf, middle, root].map((link) => [link.name, link]))('is revoked with the key of %s', (_, link) => {
    const trust = revoking(underRoot(root).trust, { keys: [link.publicKey.id] });
    expect(verify(signedBy(leaf, { chain: [leaf, middle] }), { trust }).state).toBe('revoked');
  });

  it('is judged by the clock of each call', () => {
    expect(verify(signed, { ...underRoot(root), now: new Date('2044-12-31') }).state).toBe('verified');
    expect(verify(signed, { ...underRoot(root), now: new Date('2045-01-02') }).state).toBe('unknown-signer');
  });

  it.each([
    [{ leaf: { until: '2025-01-01' } }, '"Example Signing" expired on 2025-01-01'],
    [{ middle: { until: '2025-01-01' } }, '"Example Issuer" expired'],
    [{ root: { until: '2025-01-01' } }, '"Example Root" expired'],
    [{ leaf: { from: '2026-01-01' } }, 'not valid until 2026-01-01'],
    [{ middle: { ca: false, usage: USAGE.issue } }, 'may not issue'],
    [{ middle: { usage: USAGE.sign } }, 'no root that you trust'],
    [{ root: { pathLength: 0 } }, 'so long a chain'],
    [{ middle: { critical: '551d1e' } }, 'critical extension'],
    [{ leaf: { usage: USAGE.agree } }, 'not meant for signing'],
    [{ leaf: { usage: 0 } }, 'not meant for signing'],
    [{ leaf: { purpose: PURPOSE.server } }, 'not meant for signing'],
  ])('with %j is not trusted: %s', (options, reason) => {
    const chain = chainOf(options);
    const verification = verify(signedBy(chain.leaf, { chain: chain.all }), underRoot(chain.root));
    expect(verification.state).toBe('unknown-signer');
    expect(wording(verification)).toContain(reason);
  });

  it('is trusted with a code-signing purpose and exact path lengths', () => {
    const chain = chainOf({ root: { pathLength: 1 }, middle: { pathLength: 0 }, leaf: { purpose: PURPOSE.code } });
    expect(verify(signedBy(chain.leaf, { chain: chain.all }), underRoot(chain.root)).state).toBe('verified');
  });
});
