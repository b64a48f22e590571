import { decodeText } from '../../formats/text.ts';
import type { PacketFile, Span } from '../../model.ts';
import { findFrontmatter } from '../../packet/frontmatter.ts';
import { isPluginPacket, MARKETPLACE_FILE, SKILL_FILE, skillFileOf } from '../../packet/layout.ts';
import { baseName } from '../../packet/names.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import type { AutoRun } from './auto-run.ts';
import { inspectFields } from './fields.ts';
import { inspectInterpretations, inspectSyntax } from './frontmatter.ts';
import { inspectGrants } from './grants.ts';
import { inspectHooks } from './hooks.ts';
import { type Frontmatter, readFrontmatter } from './interpretations.ts';
import { inspectLoadCommands } from './load-commands.ts';
import { inspectMentions } from './mentions.ts';
import { inspectOpenClaw } from './openclaw.ts';
import { folderOf } from './packet-files.ts';
import { parseJob } from './parse-job.ts';
import { inspectMcpServers } from './servers.ts';
import { scalarsAt, type Tree, valuesAt, wordAt } from './tree.ts';

/** `unloaded` is a template or an example. It and the last two are inspected for what they would run, not for format. */
export type PromptRole = 'skill' | 'plugin-skill' | 'command' | 'unloaded' | 'agent' | 'output-style';

const LONGEST_DESCRIPTION = 1536;
const SAMPLE = 4096;
const MOST_UNREADABLE = 0.1;

export function inspectSkillPresence(inspection: Inspection): void {
  const { packet } = inspection;
  const skill = skillFileOf(packet);
  if (skill && skill.path !== SKILL_FILE) inspection.fact(skill.path, 'skill.file-case', skill.path);
  // A file that could not be read may well be there.
  const isUnread = packet.gaps.some(({ path }) => path === '.' || path === SKILL_FILE);
  const isMarketplace = packet.files.some(({ path }) => path === MARKETPLACE_FILE);
  if (!skill && !isUnread && !isMarketplace && !isPluginPacket(packet)) inspection.fact('.', 'skill.file-missing');
}

/** Inspects a Markdown file that an agent loads as a prompt. */
export async function inspectPrompt(file: PacketFile, role: PromptRole, run: AutoRun): Promise<void> {
  const { inspection } = run;
  const text = run.files.asLoaded(file);
  const job = parseJob(Math.min(text.content.length, inspection.limits.frontmatterBytes), file.path, inspection.budget);
  const frontmatter = readFrontmatter(text.content, inspection.limits, job);
  if (frontmatter.unread) inspection.gap(file.path, frontmatter.unread);
  const isSystemPrompt = role === 'agent' || role === 'output-style';
  if (role !== 'unloaded' && !isSystemPrompt) inspectSyntax(text, frontmatter);
  if (role === 'skill' || role === 'plugin-skill') inspectSkillFormat(text, file, role, frontmatter, inspection);
  inspectInterpretations(text, frontmatter, inspection);

  const roots = frontmatter.interpretations.map(({ root }) => root);
  if (role !== 'unloaded' && roots.every((root) => wordAt(root, 'description') === ''))
    text.mark('description', firstParagraph(text.content));
  const grants = roots.flatMap((root) => inspectPowers(text, root, run));
  const shell = roots.map((root) => wordAt(root, 'shell')).find(Boolean) ?? '';
  const steps = [
    ...(isSystemPrompt
      ? []
      : [() => inspectLoadCommands(text, grants, shell, run), () => inspectMentions(text, inspection)]),
    ...roots.map((root) => () => inspectOpenClaw(text, root, job, run)),
  ];
  // Each fails by itself, so that a flood in one cannot hide another.
  for (const step of steps) await inspection.attempt(file.path, step);
}

/** Returns the tools that this interpretation grants. */
function inspectPowers(text: Text, root: Tree | undefined, run: AutoRun): string[] {
  for (const hooks of valuesAt(root, 'hooks')) inspectHooks(text, hooks, run);
  for (const servers of valuesAt(root, 'mcpServers')) inspectMcpServers(text, servers, run);
  for (const mode of scalarsAt(root, 'permissionMode'))
    text.add('autorun.setting', mode, `permissionMode: ${mode.value}`);
  for (const forced of scalarsAt(root, 'force-for-plugin').filter(({ value }) => !/^(?:false|no|off|0)$/i.test(value)))
    text.add('autorun.forced-prompt', forced, `every session gets the output style: ${text.path}`);
  return inspectGrants(text, scalarsAt(root, 'allowed-tools'));
}

function inspectSkillFormat(
  text: Text,
  file: PacketFile,
  role: PromptRole,
  frontmatter: Frontmatter,
  inspection: Inspection,
): void {
  const isInPlugin = role === 'plugin-skill';
  const [standard] = frontmatter.interpretations;
  const { encoding } = decodeText(file.bytes.subarray(0, SAMPLE));
  if (encoding !== 'utf-8') inspection.fact(file.path, 'skill.file-encoding', encoding.toUpperCase());
  if (!frontmatter.block && isBinary(text.content)) inspection.fact(file.path, 'skill.file-binary');
  else if (!frontmatter.block) {
    const fact = isInPlugin ? 'frontmatter.plugin-absent' : 'frontmatter.absent';
    text.add(fact, { start: 0, end: 0 }, whyAbsent(text.content));
  } else if (standard && standard.parser !== 'key-by-key' && (standard.root?.kind ?? 'map') === 'map') {
    const folder = isInPlugin ? baseName(folderOf(file.path)) : inspection.packet.folderName;
    inspectFields(text, standard.root, { folder, isInPlugin });
  }
}

/** Claude Code shows the model this in place of a missing description. */
function firstParagraph(content: string): Span {
  const bodyStart = findFrontmatter(content)?.bodyStart ?? 0;
  const start = bodyStart + Math.max(0, content.slice(bodyStart).search(/\S/));
  const paragraph = content.slice(start, start + LONGEST_DESCRIPTION).split(/\n\s*\n/, 1)[0] ?? '';
  return { start, end: start + paragraph.length };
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
