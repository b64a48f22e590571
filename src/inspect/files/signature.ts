import { utf8 } from '../../formats/text.ts';
import { SIGNATURE_FILE } from '../../packet/names.ts';
import { fromBase64 } from '../../signing/base64.ts';
import { parseBundle } from '../../signing/bundle.ts';
import { attempt, parseStrictJson, Unusable } from '../../signing/strict-json.ts';
import type { Inspection } from '../inspection.ts';
import { plainText } from './decodings.ts';
import { type Input, listAs, readExtract } from './input.ts';
import { stringsOf } from './strings.ts';

const MOST_RECORDS = 100;
const DER_SEQUENCE = 0x30;
/** Addresses that name a format, a screener or a revocation service. Listed as hosts, they would make signing look like a new power. */
const IDENTIFIER_KEYS = new Set(['_type', 'predicateType', 'id']);
const IDENTIFIER = /^https:\/\/[\w./-]{1,120}$/;
const CERTIFICATE_ADDRESS = /^\S?https?:\/\/[\w./%-]{1,120}.{0,6}$/gm;

/**
 * The signature and attestation files are outside the fingerprint, so text could ride in them unscreened.
 * False when the file is not strictly a set of bundles: it is then to be read like any other.
 */
export function readSignatureFile(input: Input, inspection: Inspection): boolean {
  const strings = attempt(() => stringsInBundles(input));
  if (strings instanceof Unusable) {
    if (strings.state === 'unsupported') return false;
    listAs(input, 'not read', inspection);
    inspection.fact(input.path, 'signature.malformed', strings.message);
    return false;
  }
  listAs(input, input.path === SIGNATURE_FILE ? 'signature bundle' : 'attestations', inspection);
  // The manifest repeats the packet's own names, which are inspected as names.
  for (const { path } of inspection.packet.files) strings.delete(path);
  const content = [...strings].join('\n\n');
  readExtract(input, { content, how: 'its decoded statement', places: ['encoded'] }, inspection);
  return true;
}

function stringsInBundles({ path, bytes }: Input): Set<string> {
  const text = plainText(bytes);
  if (text === null) throw new Unusable('invalid', 'it is not UTF-8 text');
  const records = path === SIGNATURE_FILE ? [text] : text.split('\n').filter((line) => line.trim() !== '');
  if (records.length > MOST_RECORDS) throw new Unusable('invalid', `it has more than ${MOST_RECORDS} records`);
  const strings = new Set<string>();
  for (const record of records) {
    const { payload } = parseBundle(utf8(record));
    const outer = JSON.parse(record);
    outer.dsseEnvelope.payload = '';
    collect([outer, parseStrictJson(payload, 'the statement')], strings);
  }
  return strings;
}

/** Every key and value, but for digests. A certificate or key gives the strings inside it. */
function collect(root: unknown, into: Set<string>): void {
  const pending = [root];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === 'string' && !/^[\da-f]{64}$/.test(value)) {
      const der = value.startsWith('M') && value.length > 64 ? fromBase64(value) : null;
      into.add(
        der?.[0] === DER_SEQUENCE && !/[_-]/.test(value) ? stringsOf(der).replace(CERTIFICATE_ADDRESS, '') : value,
      );
    }
    if (typeof value !== 'object' || value === null) continue;
    for (const [key, inner] of Object.entries(value)) {
      const isIdentifier = IDENTIFIER_KEYS.has(key) && typeof inner === 'string' && IDENTIFIER.test(inner);
      if (!isIdentifier) pending.push(Array.isArray(value) ? '' : key, inner);
    }
  }
}
