import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { SkillwaxError } from '../../../src/model.ts';
import { nodeCrypto } from '../../../src/node/keys/node-crypto.ts';
import { parseSigner } from '../../../src/node/keys/private-key.ts';
import { parseLock, serialiseLock } from '../../../src/node/stores/lock/format.ts';
import { parseAttestation } from '../../../src/signing/attestation.ts';
import { parseBundle } from '../../../src/signing/bundle.ts';
import { ed25519Signer } from '../../../src/signing/ed25519.ts';
import { parsePublicKeys } from '../../../src/signing/keys.ts';
import { pemBlocks, toPem } from '../../../src/signing/pem.ts';
import { parseStatement } from '../../../src/signing/statement.ts';
import { attempt, parseStrictJson, Unusable } from '../../../src/signing/strict-json.ts';
import { parseTrustFile, serialiseTrustFile } from '../../../src/signing/trust-file.ts';
import { passes } from '../../../src/signing/verification.ts';
import { verify } from '../../signing/verifying.ts';
import { bundleOf, omsStatement } from '../../support/bundles.ts';
import { chainOf } from '../../support/certificates.ts';

const sample = (name) => readFileSync(new URL(`../../fixtures/v1/${name}`, import.meta.url));
const demo = Object.fromEntries(
  ['SKILL.md', 'scripts.md', 'scripts/run.sh'].map((path) => [path, sample(`signing/demo/${path}`)]),
);
const signature = sample('signing/demo/skill.oms.sig');
const records = sample('signing/demo/skill.attestations.jsonl');
const store = sample('signing/trust.json');
const trust = parseTrustFile(store, 'the store');
const payloadOf = (bundle) => Buffer.from(parseBundle(bundle).payload);
const { leaf, all } = chainOf();
const chained = Buffer.from(bundleOf(omsStatement(Object.entries(demo), { name: 'demo' }), leaf, { chain: all }));

const seed = Buffer.alloc(32, 7);
const { publicKey } = ed25519Signer(seed);
const point = publicKey.der.subarray(-32);
const word = (value) => Buffer.of(0, 0, value >> 8, value & 0xff);
const fields = (...values) => Buffer.concat(values.flatMap((value) => [word(value.length), Buffer.from(value)]));
const sshBlob = fields('ssh-ed25519', point);
const sshSecret = Buffer.concat([word(1), word(1), sshBlob, fields(Buffer.concat([seed, point]), '')]);
const sshFile = (cipher, derivation, options) =>
  Buffer.concat([
    Buffer.from('openssh-key-v1\0'),
    fields(cipher, derivation, options),
    word(1),
    fields(sshBlob, sshSecret),
  ]);
const pkcs8 = Buffer.concat([Buffer.from('302e020100300506032b657004220420', 'hex'), seed]);

/** Null when the input is refused in the way that the parser promises. Any other error is a fault. */
async function unlessRefused(parse, isRefusal = (error) => error instanceof SkillwaxError) {
  try {
    return await parse();
  } catch (error) {
    if (isRefusal(error)) return null;
    throw error;
  }
}

function verifyBundle(bytes) {
  const verification = verify({ ...demo, 'skill.oms.sig': bytes }, { trust });
  if (passes(verification)) assert.deepEqual(payloadOf(bytes), payloadOf(signature));
}

function checkRecords(bytes) {
  const packet = (file) => ({ ...demo, 'skill.oms.sig': signature, 'skill.attestations.jsonl': file });
  const { state, screening } = verify(packet(bytes), { trust });
  assert.equal(state, 'verified');
  if (screening.state === 'screened') assert.deepEqual(screening, verify(packet(records), { trust }).screening);
}

function readJson(bytes) {
  const value = attempt(() => parseStrictJson(bytes, 'it'));
  if (value instanceof Unusable) return;
  const twice = Buffer.concat([Buffer.from('{"a":0,"a":'), bytes, Buffer.from('}')]);
  assert.ok(attempt(() => parseStrictJson(twice, 'it')) instanceof Unusable);
}

async function readPublicKeys(bytes) {
  for (const key of (await unlessRefused(() => parsePublicKeys(bytes.toString(), 'it'))) ?? []) {
    assert.equal(parsePublicKeys(key.pem, 'it')[0].id, key.id);
  }
}

async function readDer(bytes) {
  const certificate = nodeCrypto.readCertificate(bytes.toString('base64'));
  if (certificate) assert.equal(typeof certificate.isIssuedBy(nodeCrypto.readCertificate(all[1].base64)), 'boolean');
}

/** The passphrase is empty, which bcrypt refuses before its first round. */
const openKey = (label) => async (bytes) => {
  const signer = await unlessRefused(() => parseSigner(toPem(label, bytes), 'it', async () => ''));
  if (signer && label.startsWith('OPENSSH')) assert.equal(signer.publicKey.id, publicKey.id);
};

const roundTrip = (parse, serialise, isRefusal) => async (bytes) => {
  const value = await unlessRefused(() => parse(bytes, 'it'), isRefusal);
  if (value) assert.equal(serialise(parse(Buffer.from(serialise(value)), 'it')), serialise(value));
};

export default [
  { name: 'signing bundle', seeds: () => [signature, chained], run: verifyBundle },
  {
    name: 'signing statement',
    seeds: () => [payloadOf(signature)],
    run: (bytes) => attempt(() => parseStatement(bytes)),
  },
  { name: 'signing records', seeds: () => [records], run: checkRecords },
  {
    name: 'signing attestation',
    seeds: () => [payloadOf(records)],
    run: (bytes) => attempt(() => parseAttestation(bytes)),
  },
  { name: 'signing json', seeds: () => [store, Buffer.from('{"a":[{"b\\":":"\\\\"},null],"c":{}}')], run: readJson },
  {
    name: 'signing public keys',
    seeds: () =>
      [publicKey.pem, leaf.publicKey.pem, `ssh-ed25519 ${sshBlob.toString('base64')} me`].map((text) =>
        Buffer.from(text),
      ),
    run: readPublicKeys,
  },
  { name: 'signing der', seeds: () => all.map(({ pem }) => pemBlocks(pem)[0].der), run: readDer },
  {
    name: 'signing pkcs8',
    seeds: () => [pkcs8, leaf.privateKey.export({ type: 'pkcs8', format: 'der' })],
    run: openKey('PRIVATE KEY'),
  },
  {
    name: 'signing openssh',
    seeds: () => [
      sshFile('none', 'none', ''),
      sshFile('aes256-ctr', 'bcrypt', Buffer.concat([fields('salt'), word(1)])),
    ],
    run: openKey('OPENSSH PRIVATE KEY'),
  },
  { name: 'signing trust file', seeds: () => [store], run: roundTrip(parseTrustFile, serialiseTrustFile) },
  {
    name: 'signing lock',
    seeds: () => [sample('lock.json')],
    run: roundTrip(parseLock, serialiseLock, (error) => error.constructor === Error),
  },
];
