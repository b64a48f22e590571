import { isMap, isSeq, parseDocument } from 'yaml';
import { savedText } from '../formats/saved-text.ts';
import { utf8 } from '../formats/text.ts';
import { type AllowlistEntry, SkillwaxError } from '../model.ts';
import { readAllowlist } from './allowlist-file.ts';

const NEW_FILE = 'version: 1\nentries: []\n';

/** The allowlist's text with these entries. Comments stay. An entry for the same finding and packet is replaced. */
export function withEntries(name: string, bytes: Uint8Array | null, entries: readonly AllowlistEntry[]): string {
  const written = bytes ? savedText(bytes) : '';
  const text = written.trim() === '' ? NEW_FILE : written;
  const known = readAllowlist(name, utf8(text));
  const document = parseDocument(text.replace(/\r\n?/g, '\n'));
  if (known.length === 0 && !isSeq(document.get('entries'))) document.set('entries', document.createNode([]));
  const list = document.get('entries');
  if (!isSeq(list)) throw new SkillwaxError('bad-config', `${name}: "entries" must be a plain list to be added to`);
  list.flow = false;
  for (const entry of entries) {
    const earlier = list.items[known.findIndex((other) => keyOf(other) === keyOf(entry))];
    if (!isMap(earlier)) list.add(document.createNode(entry));
    else {
      for (const key of ['reason', 'severity', 'expires', 'path', 'packet', 'date', 'reviewer', 'lines'] as const) {
        if (entry[key]) earlier.set(key, entry[key]);
        else earlier.delete(key);
      }
    }
  }
  const edited = document.toString({ lineWidth: 0 });
  return text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited;
}

function keyOf({ rule, sha256, fingerprint = '' }: AllowlistEntry): string {
  return `${rule} ${sha256} ${fingerprint}`;
}
