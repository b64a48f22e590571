import { counted } from '../formats/words.ts';
import type { Packet, PacketFile } from '../model.ts';
import { isPluginPacket, SKILL_FILE, skillFileOf } from '../packet/layout.ts';
import { contentFiles } from '../packet/manifest.ts';
import {
  type Evidence,
  type FieldRules,
  PLATFORM_IDS,
  PLATFORMS,
  type PlatformFacts,
  type PlatformId,
  SPEC_KEYS,
} from './platforms.ts';
import { readAs } from './read-as.ts';

/** Whether one skill loads on one platform. `reasons` and `remarks` can hold packet text. */
export interface PlatformAnswer {
  platform: PlatformId;
  path: string;
  loads: boolean;
  /** Why it is refused. */
  reasons: string[];
  /** What is silently read otherwise than it was written. */
  remarks: string[];
  evidence: Evidence;
}

/** The root's SKILL.md and, in a plugin, each one under `skills/`. */
export function skillFilesOf(packet: Packet): PacketFile[] {
  const inner = isPluginPacket(packet)
    ? packet.files.filter(({ path }) => /^skills\/[^/]+\/skill\.md$/i.test(path))
    : [];
  return [skillFileOf(packet) ?? [], inner].flat();
}

export function platformAnswers(packet: Packet, platforms: readonly PlatformId[] = PLATFORM_IDS): PlatformAnswer[] {
  const files = skillFilesOf(packet);
  if (files.length > 0) return files.flatMap((file) => platforms.map((platform) => answerFor(platform, file, packet)));
  // It may be in the part that could not be read, and the gap already prevents a pass.
  if (packet.gaps.length > 0) return [];
  return platforms.map((platform) => {
    const { loadsPlugins = false, evidence } = PLATFORMS[platform];
    const loads = loadsPlugins && isPluginPacket(packet);
    return { platform, path: '.', loads, reasons: loads ? [] : [`there is no ${SKILL_FILE}`], remarks: [], evidence };
  });
}

function answerFor(platform: PlatformId, file: PacketFile, packet: Packet): PlatformAnswer {
  const facts = PLATFORMS[platform];
  const { path } = file;
  const reading = readAs(facts.reader, file);
  if ('refusal' in reading) {
    const evidence = facts.readerEvidence ?? facts.evidence;
    return { platform, path, loads: false, reasons: [reading.refusal], remarks: [], evidence };
  }
  const folder = path.split('/').at(-2) ?? packet.folderName;
  const reasons = [...fieldFaults(facts, reading.fields, folder), ...sizeFault(facts, packet)];
  const remarks = [...reading.remarks, ...descriptionRemarks(facts, reading.fields.description)];
  return { platform, path, loads: reasons.length === 0, reasons, remarks, evidence: facts.evidence };
}

function fieldFaults(facts: PlatformFacts, fields: Record<string, unknown>, folder: string | null): string[] {
  const faults = (['name', 'description', 'compatibility'] as const).flatMap((key) => {
    const rules = facts[key];
    return rules ? valueFaults(fields[key], rules, facts.takesAnyType).map((fault) => `the ${key} ${fault}`) : [];
  });
  const extra = Object.keys(fields).filter((key) => !SPEC_KEYS.includes(key));
  if (facts.onlySpecKeys && extra.length > 0) faults.push(`it does not take the key ${extra.join(', ')}`);
  const { name } = fields;
  if (
    facts.nameIsFolder &&
    folder &&
    typeof name === 'string' &&
    name.trim().normalize('NFKC') !== folder.normalize('NFKC')
  ) {
    faults.push(`the name is not the folder's, ${folder}`);
  }
  return faults;
}

function valueFaults(value: unknown, { required, longest, form = [] }: FieldRules, takesAnyType = false): string[] {
  if (value === undefined) return required ? ['is missing'] : [];
  if (value === null) return required ? ['is empty'] : [];
  if (typeof value !== 'string') {
    const kind = typeof value === 'object' ? 'a list, map or date' : `a ${typeof value}`;
    return takesAnyType ? [] : [`is read as ${kind}, not as text; put it in quotes`];
  }
  const text = value.trim();
  if (text === '') return required === 'filled' ? ['is empty'] : [];
  const length = Array.from(text).length;
  const faults = form.filter(([pattern]) => !pattern.test(text)).map(([, demand]) => demand);
  if (longest && length > longest) faults.push(`has ${counted(length, 'character')}, and the limit is ${longest}`);
  return faults;
}

function sizeFault({ largestBytes }: PlatformFacts, packet: Packet): string[] {
  const size = contentFiles(packet).reduce((sum, { bytes }) => sum + bytes.length, 0);
  return largestBytes && size >= largestBytes ? [`the files must come to less than ${largestBytes / 1e6} MB`] : [];
}

function descriptionRemarks({ remarks = [] }: PlatformFacts, description: unknown): string[] {
  const given = description ?? '';
  if (typeof given !== 'string') return [];
  const text = given.trim();
  return remarks
    .filter(
      ({ empty, holds, longerThan = Infinity }) =>
        (empty && text === '') || holds?.test(text) || Array.from(text).length > longerThan,
    )
    .map(({ says }) => says);
}
