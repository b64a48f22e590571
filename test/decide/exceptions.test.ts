import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { isSamePublishingPlace, provenanceFrom } from '../../src/decide/provenance.ts';
import { updateTrustStore } from '../../src/node/stores/trust/store.ts';
import { CONSENT_FLAGS } from '../../src/report/reasons/person.ts';
import { gate } from '../../src/workflows/gate/gate.ts';
import { becomeNewUser, release, UNREADABLE } from '../support/install.ts';
import { newKey, trustOf } from '../support/keys.ts';
import { fileWith, markRules, policyWith, uploadOf, withSkill } from '../support/marked.ts';
import { packetOf, scratch, writeFiles } from '../support/packets.ts';
import { run } from '../support/workflows.ts';

const rules = [markRules()];
const screener = await newKey('Example Market', { roles: ['screener'] });
const everyConsent = Object.fromEntries(Object.keys(CONSENT_FLAGS).map((consent) => [consent, true]));
const allowlistOf = (entry) => JSON.stringify({ version: 1, entries: [{ reason: 'Read it.', ...entry }] });

let user = becomeNewUser();
beforeEach(() => {
  user = becomeNewUser();
});
afterEach(() => vi.unstubAllEnvs());
const add = async (files, options) =>
  run.install(writeFiles(join(scratch(), 'notes'), files), {
    to: [user.skills],
    rules,
    allowUnsigned: true,
    ...options,
  });
const problems = async () => (await run.audit([user.skills], { rules })).packets.flatMap((packet) => packet.problems);

describe('a gap', () => {
  const files = release(1, UNREADABLE);
  const accept = (more) =>
    writeFiles(user.state, {
      'allowlist.yaml': allowlistOf({ rule: 'scan.gap', sha256: packetOf(files).fingerprint, ...more }),
    });
  const everywhere = async (given = files) => [
    ...(await add(given, { ...everyConsent, ask: async () => true })).said,
    ...(await run.approve(writeFiles(user.notes, given))).said,
    ...(await problems()),
  ];
  const STOPPED = ['refused incomplete', 'refused incomplete', 'incomplete'];

  test('is cleared by no consent and no approval', async () => expect(await everywhere()).toEqual(STOPPED));

  test('is cleared by an allowlist entry for exactly that packet', async () => {
    accept();
    expect(await everywhere()).toEqual(['installed', 'approved']);
    expect(await everywhere({ ...files, 'more.md': 'More.\n' })).toEqual(expect.arrayContaining(STOPPED));
  });

  test("is not the user's to clear under an administrator's policy", async () => {
    accept();
    vi.stubEnv('SKILLWAX_MANAGED_POLICY', policyWith(''));
    expect(await everywhere()).toEqual(STOPPED);
  });
});

describe("a screener's accepted findings", async () => {
  const marked = withSkill({ 'a.md': 'MARK-BLOCK\n' });
  const { sha256 } = packetOf(marked).files.find(({ path }) => path === 'a.md');
  const allowlist = [fileWith(allowlistOf({ rule: 'test.block', sha256 }))];
  const { attestation } = await gate(uploadOf(marked), { rules, allowlist, key: screener.keyFile });
  const files = { ...marked, 'skill.attestations.jsonl': attestation };
  const trust = () => updateTrustStore(() => trustOf(screener));

  test('are offered, taken over only when asked, and honoured while the screener is trusted', async () => {
    await trust();
    expect((await add(files))[0].refusals).toMatchObject([
      { code: 'blocked', flag: '--accept-screened', message: expect.stringContaining('Read it.') },
    ]);
    expect([(await add(files, { acceptScreened: true })).said, await problems()]).toEqual([['installed'], []]);
    expect([(await run.approve(user.notes, { rules })).said, await problems()]).toEqual([['approved'], []]);
    await updateTrustStore(() => trustOf());
    expect(await problems()).toEqual(['blocked']);
  });

  test('under a key that was named last until it is revoked, or a file changes', async () => {
    await add(files, { acceptScreened: true, screenerKey: [screener.pubFile] });
    expect(await problems()).toEqual([]);
    await updateTrustStore((store) => ({ ...store, revoked: { ...store.revoked, keys: [screener.keyId] } }));
    expect(await problems()).toEqual(['blocked']);
    await updateTrustStore(() => trustOf());
    writeFiles(user.notes, { 'more.md': 'More.\n' });
    expect(await problems()).toEqual(['drift', 'blocked']);
  });

  test("clear nothing from a stranger, for other files, or under an administrator's policy", async () => {
    const refused = async (given) => (await add(given, everyConsent))[0].refusals.map(({ code, flag }) => [code, flag]);
    expect(await refused(files)).toEqual([['blocked', null]]);
    await trust();
    expect(await refused({ ...files, 'more.md': 'More.\n' })).toEqual([['blocked', null]]);
    vi.stubEnv('SKILLWAX_MANAGED_POLICY', policyWith(''));
    expect(await refused(files)).toEqual([['blocked', null]]);
  });
});

const AT = `#${'a'.repeat(40)}`;
test.each([
  [`https://example.invalid/o/r${AT}:a`, `git@example.invalid:o/r.git${AT}:b`, true],
  [`ssh://git@example.invalid:22/o/r.git/${AT}`, `https://EXAMPLE.invalid/o/r${AT}`, true],
  [`https://example.invalid/o/r${AT}`, `https://example.invalid/other/r${AT}`, false],
  ['https://example.invalid/o/v1.0/notes-1.0.zip', 'https://example.invalid/o/v1.1/notes-1.1.zip', true],
  ['https://example.invalid/o/notes.zip', 'https://example.invalid/other/notes.zip', false],
  ['https://a.example.invalid/notes.zip', 'https://b.example.invalid/notes.zip', false],
])('%s and %s are one place: %s', (left, right, isSame) => {
  expect(isSamePublishingPlace(provenanceFrom({ source: left }), provenanceFrom({ source: right }))).toBe(isSame);
});
