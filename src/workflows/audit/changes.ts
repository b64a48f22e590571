import type { LockEntry } from '../../decide/record.ts';
import { changedWords, type FileChange } from '../../judge/changed-words.ts';
import type { Packet } from '../../model.ts';
import { recordedTexts } from '../../node/stores/lock/texts.ts';
import { contentFiles } from '../../packet/manifest.ts';
import type { RuleSet } from '../../rules/rule-set.ts';

/** The words that differ since a copy was recorded. A file whose earlier text was not kept is left out. */
export function changesSince(entry: LockEntry, packet: Packet, rules: RuleSet): FileChange[] {
  const recorded = new Map(entry.files.map(({ path, sha256 }) => [path, sha256]));
  const texts = recordedTexts(entry);
  return contentFiles(packet).flatMap((file) => {
    if (!recorded.has(file.path)) return [changedWords(undefined, file, rules)];
    const bytes = texts.get(file.path);
    return bytes && recorded.get(file.path) !== file.sha256 ? [changedWords({ ...file, bytes }, file, rules)] : [];
  });
}
