import { savedText } from '../../formats/saved-text.ts';
import { SkillwaxError } from '../../model.ts';
import { readNamedFile } from '../fs/files.ts';

/** A key, certificate, passphrase or trust file as text. */
export function textOf(bytes: Uint8Array, path: string): string {
  const text = savedText(bytes);
  // Taken as it is, a passphrase in UTF-16 with no byte-order mark would lock a key with something that nobody can type.
  if (text.includes('\0')) throw new SkillwaxError('bad-key', `${path} is not UTF-8 text. Save it as UTF-8`);
  return text;
}

export function readText(path: string, what: string): string {
  return textOf(readNamedFile(path, what), path);
}
