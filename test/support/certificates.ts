import { generateKeyPairSync, sign } from 'node:crypto';
import { der, oid, TAG } from '../../src/node/keys/der.ts';
import { publicKeyFromDer } from '../../src/signing/keys.ts';
import { toPem } from '../../src/signing/pem.ts';

const sequence = (...parts) => der(TAG.sequence, ...parts);
const integer = (value) => der(TAG.integer, Buffer.from([value]));
const TRUE = der(0x01, Buffer.from([0xff]));
const ECDSA_SHA256 = sequence(oid('2a8648ce3d040302'));
const nameOf = (name) => sequence(der(0x31, sequence(oid('550403'), der(0x0c, Buffer.from(name)))));
const timeOf = (day) => der(0x17, Buffer.from(`${day.slice(2).replaceAll('-', '')}000000Z`));
const extension = (id, value) => sequence(oid(id), TRUE, der(TAG.octets, value));

export const USAGE = { sign: 0x80, agree: 0x08, issue: 0x04 };
export const PURPOSE = { code: '2b06010505070303', server: '2b06010505070301' };

export function ecKey(curve = 'P-256') {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: curve });
  return { privateKey, publicKey: publicKeyFromDer(publicKey.export({ type: 'spki', format: 'der' })) };
}

/** An X.509 certificate for a fresh key, self-signed unless it has an `issuer`. Days are YYYY-MM-DD. */
export function certificate(name: string, options = {}) {
  const {
    issuer,
    curve,
    ca = false,
    pathLength,
    purpose,
    critical,
    ip,
    from = '2020-01-01',
    until = '2045-01-01',
  } = options;
  const { usage = ca ? USAGE.issue : USAGE.sign } = options;
  const key = ecKey(curve);
  const constraints = [...(ca ? [TRUE] : []), ...(pathLength === undefined ? [] : [integer(pathLength)])];
  const extensions = [
    extension('551d13', sequence(...constraints)),
    ...(usage ? [extension('551d0f', der(0x03, Buffer.from([0, usage])))] : []),
    ...(purpose ? [extension('551d25', sequence(oid(purpose)))] : []),
    ...(ip ? [extension('551d11', sequence(der(0x87, Buffer.from(ip))))] : []),
    ...(critical ? [extension(critical, sequence())] : []),
  ];
  const body = sequence(
    der(0xa0, integer(2)),
    integer(1),
    ECDSA_SHA256,
    nameOf(issuer?.name ?? name),
    sequence(timeOf(from), timeOf(until)),
    nameOf(name),
    key.publicKey.der,
    der(0xa3, sequence(...extensions)),
  );
  const signature = sign('sha256', body, (issuer ?? key).privateKey);
  const bytes = sequence(body, ECDSA_SHA256, der(0x03, Buffer.from([0]), signature));
  return { name, ...key, base64: bytes.toString('base64'), pem: toPem('CERTIFICATE', bytes) };
}

/** Leaf, intermediate and root, each with its own options. */
export function chainOf(options = {}) {
  const root = certificate('Example Root', { ca: true, ...options.root });
  const middle = certificate('Example Issuer', { ca: true, issuer: root, ...options.middle });
  const leaf = certificate('Example Signing', { issuer: middle, curve: 'P-384', ...options.leaf });
  return { root, middle, leaf, all: [leaf, middle, root] };
}
