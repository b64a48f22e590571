import { decodeText } from '../../formats/text.ts';
import type { PacketFile } from '../../model.ts';
import type { Inspection } from '../inspection.ts';
import { languageOf } from '../text/language.ts';

export function inspectFile({ path, bytes, sha256, role }: PacketFile, inspection: Inspection): void | Promise<void> {
  const { text: content } = decodeText(bytes);
  const language = languageOf(path, content);
  inspection.list({ path, size: bytes.length, sha256, role, readAs: language });
  inspection.read({ path, sha256, content, language });
}
