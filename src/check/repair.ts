import { decodeText, utf8 } from '../formats/text.ts';
import type { Packet, PacketFile } from '../model.ts';
import { findFrontmatter } from '../packet/frontmatter.ts';
import { SKILL_FILE } from '../packet/layout.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import { baseName } from '../packet/names.ts';
import { skillFilesOf } from './loading.ts';
import { withAuthorsMeaning } from './quoting.ts';

const UTF8_MARK_BYTES = 3;

export interface Repair {
  file: PacketFile;
  path: string;
  bytes: Uint8Array;
  /** Each change in words. */
  changes: string[];
}

/** The repairs that have one right answer. Every other byte stays, even one that is not UTF-8. */
export function repairsFor(packet: Packet): Repair[] {
  return skillFilesOf(packet)
    .map((file) => repair(file, packet))
    .filter(({ changes }) => changes.length > 0);
}

function repair(file: PacketFile, packet: Packet): Repair {
  const changes: string[] = [];
  const proper = file.path.slice(0, -SKILL_FILE.length) + SKILL_FILE;
  const path = packet.files.some((other) => other.path === proper) ? file.path : proper;
  if (path !== file.path) changes.push(`rename ${baseName(file.path)} to ${SKILL_FILE}`);

  let { bytes } = file;
  const { text, encoding, hasBom } = decodeText(bytes);
  if (encoding === 'utf-8' && hasBom) {
    while (decodeText(bytes.subarray(0, UTF8_MARK_BYTES)).hasBom) bytes = bytes.subarray(UTF8_MARK_BYTES);
    changes.push('remove the byte-order mark');
  } else if (encoding !== 'utf-8' && !text.includes('\ufffd')) {
    bytes = utf8(text.replace(/^\ufeff+/, ''));
    changes.push('save as UTF-8 instead of UTF-16');
  }

  const quoted = withQuotes(bytes);
  if (quoted) changes.push('put values in quotes');
  return { file, path, bytes: quoted ?? bytes, changes };
}

/** Works on one character a byte, so that nothing is decoded and encoded again. Null when nothing needs quotes. */
function withQuotes(bytes: Uint8Array): Uint8Array | null {
  // Bytes above ASCII stand in the private use area, where none looks like a space or a control character.
  const head = Array.from(bytes.subarray(0, DEFAULT_LIMITS.frontmatterBytes), (byte) =>
    String.fromCharCode(byte < 0x80 ? byte : 0xe000 + byte),
  ).join('');
  const block = findFrontmatter(head);
  if (!block) return null;
  const yaml = head.slice(block.start, block.end);
  const quoted = withAuthorsMeaning(yaml);
  if (quoted === yaml) return null;
  const result = new Uint8Array(bytes.length + quoted.length - yaml.length);
  result.set(bytes.subarray(0, block.start));
  result.set(
    Array.from(quoted, (character) => character.charCodeAt(0) & 0xff),
    block.start,
  );
  result.set(bytes.subarray(block.end), block.start + quoted.length);
  return result;
}
