import { remarksOf } from '../../packet/from-archive.ts';
import type { Inspection } from '../inspection.ts';
import { stringsOf } from './strings.ts';

const HAS_WORDS = /[ \u3000-\u9fff]|(?:[-_][a-z]{1,20}){5}/i;

/** Text that is in no file, and that an agent sees when it lists a folder or unpacks the archive. */
export function readLabels(inspection: Inspection): void {
  const read = (path: string, content: string, how: string): void => {
    // An allowlist names content, so it has no say over these.
    const label = inspection.read({ path, sha256: null, content: '', language: 'text' });
    inspection.derive(label, { content, language: 'text', how, span: { start: 0, end: 0 } });
  };
  for (const path of inspection.files.keys()) {
    const name = path.slice(path.lastIndexOf('!/') + 1);
    if (HAS_WORDS.test(name)) read(path, name.replace(/(?<=[a-z])[-_](?=[a-z])/gi, ' '), 'its name');
  }
  const { comments, fields } = remarksOf(inspection.packet);
  if (comments.length > 0) read('.', comments.join('\n\n'), "the archive's comments");
  const strings = [...new Set(fields.map((field) => stringsOf(field)))].join('\n\n').trim();
  if (strings !== '') read('.', strings, "the archive's header fields");
}
