import { decodeText } from '../../formats/text.ts';
import type { PacketFile } from '../../model.ts';
import { isPluginPacket, skillFileOf } from '../../packet/layout.ts';
import type { Inspection } from '../inspection.ts';
import { languageOf } from '../text/language.ts';
import type { Text } from '../text/text.ts';
import { inspectPrompt, inspectSkillPresence, type PromptRole } from './skills.ts';

export async function inspectConfig(inspection: Inspection): Promise<void> {
  inspectSkillPresence(inspection);
  const skill = skillFileOf(inspection.packet);
  const isPlugin = isPluginPacket(inspection.packet);
  for (const file of inspection.packet.files) {
    const role = file === skill ? 'skill' : roleOf(file.path, isPlugin);
    if (role)
      await inspection.attempt(file.path, () => void inspectPrompt(textOf(file, inspection), file, role, inspection));
  }
}

function roleOf(path: string, isPlugin: boolean): PromptRole | null {
  if (isPlugin && /^skills\/[^/]+\/SKILL\.md$/.test(path)) return 'plugin-skill';
  if (isPlugin && /^commands\/.+\.md$/.test(path)) return 'command';
  return /(?:^|\/)skill\.md$/i.test(path) ? 'unloaded' : null;
}

function textOf({ path, sha256, bytes }: PacketFile, inspection: Inspection): Text {
  const known = inspection.textAt(path);
  if (known && known.how === undefined) return known;
  const { text: content } = decodeText(bytes);
  return inspection.read({ path, sha256, content, language: languageOf(path, content) });
}
