import { decodeText, utf8 } from '../formats/text.ts';
import { messageOf, SkillwaxError } from '../model.ts';
import { parseDigest } from '../signing/expect.ts';
import { type PublicKey, parsePublicKeys } from '../signing/keys.ts';
import { NO_TRUST, type Trust } from '../signing/trust.ts';
import { parseTrustFile } from '../signing/trust-file.ts';

export interface IdentityFile {
  fileName: string;
  trust: Trust;
}

/** What the buyer has from the seller, apart from the download. */
export interface FromSeller {
  /** Fingerprints and key ids look alike. Only a label in the pasted text, or a match, tells them apart. */
  digests: { value: string; isKeyId: boolean }[];
  keys: PublicKey[];
  files: IdentityFile[];
}

export const NOTHING_PASTED: FromSeller = { digests: [], keys: [], files: [] };

/** A fingerprint, a key id, and the SHA-256 of the download. */
const MOST_DIGESTS = 3;
const LONGEST_PASTE = 4000;
const MAX_FILE_BYTES = 4 * 1024 * 1024;
const LABEL = /((?:download\s)?sha-?256|finger\s?print|key[\s_-]?id)/i;
const DIGEST = /(?<![0-9a-z])[0-9a-f]{64}(?![0-9a-z])/gi;

/** Reads the values in a piece of a listing, a line of `sha256sum`, a public key or an identity file. Throws when there are none. */
export function parsePasted(raw: string): FromSeller {
  if (raw.includes('"identities"')) {
    // A web page or a mail may have put words around it, and indented it with other kinds of space.
    const json = raw.slice(raw.indexOf('{'), raw.lastIndexOf('}') + 1).replace(/^[^\S\r\n]+/gm, '');
    return { ...NOTHING_PASTED, files: [identityFile(json, 'the pasted identity file')] };
  }
  const text = raw.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  if (text.trim() === '') return NOTHING_PASTED;
  if (text.length > LONGEST_PASTE) throw new SkillwaxError('usage', 'That is too long. Paste the fingerprint alone.');
  if (/-----BEGIN |ssh-\S+\s+AAAA/.test(text)) return { ...NOTHING_PASTED, keys: keysIn(text, 'What you pasted') };
  const values = labelledValues(text);
  // Beside a fingerprint, a download's checksum would only fail an unpacked copy of the right files.
  const hasFingerprint = values.some(({ label }) => label.startsWith('finger'));
  const kept = values.filter(({ label }) => !(hasFingerprint && label.startsWith('download')));
  const keyIds = kept.filter(({ label }) => label.startsWith('key')).map(({ value }) => value);
  const digests = [...new Set(kept.map(({ value }) => value))].map((value) => ({
    value,
    isKeyId: keyIds.includes(value),
  }));
  if (digests.length > MOST_DIGESTS) {
    throw new SkillwaxError('usage', `That holds ${digests.length} values. Paste the one for this download.`);
  }
  return { ...NOTHING_PASTED, digests };
}

/** A label names the first value between it and the next label. */
function labelledValues(text: string): { label: string; value: string }[] {
  const pieces = text.split(LABEL);
  let label = '';
  const values = pieces.flatMap((piece, index) => {
    if (index % 2 === 1) {
      if (!/^sha/i.test(piece)) label = piece.toLowerCase();
      return [];
    }
    const found = digestsIn(piece).map((value, position) => ({ label: position === 0 ? label : '', value }));
    // A damaged value beside a whole one must not be passed over.
    if (found.length === 0 && /[0-9a-f]{16}/i.test(piece)) throw new SkillwaxError('usage', whyNoDigest(piece));
    if (bare(piece) !== '') label = '';
    return found;
  });
  if (values.length === 0) throw new SkillwaxError('usage', whyNoDigest(pieces.at(-1) ?? ''));
  return values;
}

function bare(piece: string): string {
  return piece.replace(/^(?:\W|\bis\b)+/, '').replace(/[^0-9a-z…]+$/i, '');
}

function digestsIn(piece: string): string[] {
  const whole = piece.match(DIGEST);
  if (whole) return whole.map((value) => value.toLowerCase());
  try {
    return [parseDigest(bare(piece))];
  } catch {
    return [];
  }
}

function whyNoDigest(piece: string): string {
  const digits = bare(piece).replace(/[\s:-]/g, '');
  if (/…|\.\.\./.test(piece)) return 'That value is shortened. All 64 characters are needed.';
  if (/^[0-9a-f]+$/i.test(digits)) return `A fingerprint or key id has 64 characters, and this has ${digits.length}.`;
  return 'That is not a fingerprint or key id. Each has 64 characters: the digits 0 to 9 and the letters a to f.';
}

export function isIdentityFileName(name: string): boolean {
  return /\.(?:json|pub|pem|key)$/i.test(name);
}

/** Reads an identity file, a marketplace's trust file, or a bare public key. */
export async function readIdentityFile(file: File): Promise<IdentityFile> {
  const fileName = file.name;
  if (file.size > MAX_FILE_BYTES) throw new SkillwaxError('usage', `${fileName} is too large to be an identity file`);
  const { text } = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (/^\s*[{[]/.test(text)) return identityFile(text, fileName);
  const keys = keysIn(text, fileName);
  return { fileName, trust: { ...NO_TRUST, identities: [{ name: fileName, roles: ['publisher'], keys, roots: [] }] } };
}

function identityFile(json: string, fileName: string): IdentityFile {
  try {
    return { fileName, trust: parseTrustFile(utf8(json), fileName) };
  } catch (error) {
    const cause = messageOf(error).replace(/ PEM\b|: expected PEM.*/, '');
    throw new SkillwaxError(
      'usage',
      `This is not a whole identity file. Get it again from the seller. Cause: ${cause}`,
    );
  }
}

/** The command's own errors name formats and flags, which mean nothing to a buyer. */
function keysIn(text: string, origin: string): PublicKey[] {
  try {
    return parsePublicKeys(text, origin);
  } catch {
    const what = text.includes('PRIVATE KEY')
      ? 'is a private key, which only its owner should have. Ask for the identity file'
      : text.includes('BEGIN CERTIFICATE')
        ? 'is a certificate, which only the skillwax command can check'
        : 'is not an identity file or a whole public key that this page can read';
    throw new SkillwaxError('usage', `${origin} ${what}`);
  }
}
