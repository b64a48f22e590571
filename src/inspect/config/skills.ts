import { decodeText } from '../../formats/text.ts';
import type { PacketFile } from '../../model.ts';
import { isPluginPacket, SKILL_FILE, skillFileOf } from '../../packet/layout.ts';
import { baseName } from '../../packet/names.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { inspectFields } from './fields.ts';
import { inspectReadings, inspectSyntax } from './frontmatter.ts';
import { type Frontmatter, readFrontmatter } from './readings.ts';

/** `unloaded` is a template, an example or an agent: inspected for what it would run, and not for its format. */
export type PromptRole = 'skill' | 'plugin-skill' | 'command' | 'unloaded';

const SAMPLE = 4096;
const MOST_UNREADABLE = 0.1;

export function inspectSkillPresence(inspection: Inspection): void {
  const { packet } = inspection;
  const skill = skillFileOf(packet);
  if (skill && skill.path !== SKILL_FILE) inspection.fact(skill.path, 'skill.file-case', skill.path);
  // A file that could not be read may well be there.
  const isUnread = packet.gaps.some(({ path }) => path === '.' || path === SKILL_FILE);
  const isMarketplace = packet.files.some(({ path }) => path === '.claude-plugin/marketplace.json');
  if (!skill && !isUnread && !isMarketplace && !isPluginPacket(packet)) inspection.fact('.', 'skill.file-missing');
}

/** Inspects the frontmatter of a Markdown file that an agent loads as a prompt. */
export function inspectPrompt(text: Text, file: PacketFile, role: PromptRole, inspection: Inspection): Frontmatter {
  const frontmatter = readFrontmatter(text.content, inspection.limits);
  if (frontmatter.unread) inspection.gap(file.path, frontmatter.unread);
  inspectReadings(text, frontmatter, inspection);
  if (role === 'unloaded') return frontmatter;
  inspectSyntax(text, frontmatter);
  if (role === 'command') return frontmatter;

  const isInPlugin = role === 'plugin-skill';
  const [standard] = frontmatter.readings;
  const { encoding } = decodeText(file.bytes.subarray(0, SAMPLE));
  if (encoding !== 'utf-8') inspection.fact(file.path, 'skill.file-encoding', encoding.toUpperCase());
  if (!frontmatter.block && isBinary(text.content)) inspection.fact(file.path, 'skill.file-binary');
  else if (!frontmatter.block) {
    const fact = isInPlugin ? 'frontmatter.plugin-absent' : 'frontmatter.absent';
    text.add(fact, { start: 0, end: 0 }, whyAbsent(text.content));
  } else if (standard && standard.parser !== 'key-by-key' && (standard.root?.kind ?? 'map') === 'map') {
    const folder = isInPlugin ? baseName(file.path.replace(/\/[^/]*$/, '')) : inspection.packet.folderName;
    inspectFields(text, standard.root, { folder, isInPlugin });
  }
  return frontmatter;
}

function isBinary(content: string): boolean {
  const sample = content.slice(0, SAMPLE);
  const unreadable = sample.match(/[^\P{Cc}\t\n\r]|\ufffd/gu)?.length ?? 0;
  return sample.includes('\0') || unreadable > sample.length * MOST_UNREADABLE;
}

function whyAbsent(content: string): string {
  if (content.trim() === '') return 'The file is empty';
  if (/^---[ \t]*\r?\n/.test(content)) return 'The frontmatter has no closing "---" line';
  if (/^---[ \t]*\r/.test(content)) return 'The lines end in a lone carriage return, so the frontmatter is not found';
  if (/^\s+---/.test(content.slice(0, SAMPLE))) return 'Blank space stands before the opening "---"';
  return 'The file does not start with a "---" line';
}
