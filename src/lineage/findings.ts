import { counted } from '../formats/words.ts';
import { capabilityGroups } from '../judge/capability-groups.ts';
import type { Draft } from '../judge/draft.ts';
import { excerptOf } from '../judge/excerpt.ts';
import { raisedFinding } from '../judge/findings.ts';
import type { Capability, Finding, Lineage, Packet, PacketFile, RelatedPlace } from '../model.ts';
import { PLUGIN_MANIFEST, skillFileOf } from '../packet/layout.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import type { KnownPacket } from './known-packet.ts';
import type { Specimen } from './specimen.ts';

const MOST_LINES_SHOWN = 12;
/** Of a file that the original lacks altogether. */
const MOST_LINES_OF_A_NEW_FILE = 4;
const MOST_OF_A_KIND = 4;

/** One for each file with something new, so that accepting it holds for just those bytes. */
export function copyFindings(lineage: Lineage, known: KnownPacket, specimen: Specimen, rules: RuleSet): Finding[] {
  const opening = `Made from ${described(lineage)}`;
  const gone = lineage.removed > 0 ? `${counted(lineage.removed, 'line')} of it removed` : '';
  const digests = new Set(known.files.map(({ sha256 }) => sha256));
  const findings = specimen.files
    .filter(({ sha256 }) => !digests.has(sha256))
    .flatMap((file) => {
      const text = specimen.text(file);
      const lines = text === null ? [] : addedLines(file, text, lineage);
      if (text !== null && lines.length === 0) return [];
      const added = text === null ? 'this file added or changed' : `${counted(lines.length, 'line')} added here`;
      const powers = newPowers(lineage.newCapabilities.filter(({ path }) => path === file.path));
      const message = `${opening}, with ${[added, gone].filter(Boolean).join(' and ')}${powers}`;
      const most = lineage.files.added.includes(file.path) ? MOST_LINES_OF_A_NEW_FILE : MOST_LINES_SHOWN;
      const places = lines.slice(0, most).map((line) => placeOf(file, text ?? '', line, rules));
      return withPlaces(raisedFinding(rules, 'lineage.altered-copy', { ...at(file), message }), places, lines.length);
    });
  if (findings.length > 0) return findings;
  const message = `${opening}, with ${gone || 'no line added or removed'}`;
  return [raisedFinding(rules, 'lineage.altered-copy', { ...at(mainFile(specimen)), message })];
}

export function sameFilesFinding(known: KnownPacket, packet: Packet, rules: RuleSet): Finding {
  const message = `These are the files of ${described(known)}`;
  return raisedFinding(rules, 'lineage.same-files', { ...at(mainFile(packet)), message });
}

export function nameFinding(name: string, known: KnownPacket, packet: Packet, rules: RuleSet): Finding {
  const message = `The name "${name}" ${name === known.name ? 'is' : 'is close to'} that of ${described(known)}`;
  return raisedFinding(rules, 'lineage.imitated-name', { ...at(mainFile(packet)), message });
}

/** A capability that the known packet lacks, in a file that differs. In any other file, only the rules have changed. */
export function newCapabilities(
  draft: Draft,
  files: Lineage['files'],
  isKnown: (one: Capability) => boolean,
): Capability[] {
  const changed = new Set([...files.modified, ...files.added]);
  const found = new Map<string, Capability>();
  for (const one of draft.capabilitiesByFile()) {
    const key = `${one.id} ${one.value}`;
    if (changed.has(one.path.split('!/', 1)[0] ?? '') && !isKnown(one) && !found.has(key)) found.set(key, one);
  }
  return [...found.values()];
}

function described({ name, signer }: Pick<Lineage, 'name' | 'signer'>): string {
  return `the known packet "${name}" (${signer ? `signed by key ${signer.slice(0, 16)}` : 'unsigned'})`;
}

function newPowers(capabilities: readonly Capability[]): string {
  if (capabilities.length === 0) return '';
  const kinds = capabilityGroups(capabilities).map(([label, found]) => {
    const shown = found.slice(0, MOST_OF_A_KIND).map(({ value }) => value);
    const rest = found.length - shown.length;
    return `${label}: ${shown.join(', ')}${rest > 0 ? ` and ${rest} more` : ''}`;
  });
  return `. New in what it can do (${kinds.join('; ')})`;
}

function mainFile(packet: Pick<Packet, 'files'>): PacketFile | undefined {
  return skillFileOf(packet) ?? packet.files.find(({ path }) => path === PLUGIN_MANIFEST) ?? packet.files[0];
}

function at(file: PacketFile | undefined): Pick<Finding, 'path' | 'sha256'> {
  return { path: file?.path ?? '.', sha256: file?.sha256 ?? null };
}

interface Line {
  line: number;
  start: number;
  end: number;
}

function addedLines({ path }: PacketFile, text: string, { added }: Lineage): Line[] {
  const ranges = added.filter((range) => range.path === path);
  const lines: Line[] = [];
  let [line, start, next] = [0, 0, 0];
  for (const content of text.split(text.includes('\n') ? '\n' : '\r')) {
    if (++line > (ranges[next]?.to ?? line)) next++;
    const indent = content.search(/[^ \t\r]/);
    if (indent >= 0 && line >= (ranges[next]?.from ?? line + 1)) {
      lines.push({ line, start: start + indent, end: start + content.length });
    }
    start += content.length + 1;
  }
  return lines;
}

function placeOf({ path }: PacketFile, text: string, { line, ...span }: Line, rules: RuleSet): RelatedPlace {
  return { label: 'added', path, line, column: 1, ...excerptOf(text, span, rules) };
}

function withPlaces(finding: Finding, [first, ...related]: RelatedPlace[], count: number): Finding {
  if (!first) return finding;
  const { line, excerpt, highlight } = first;
  const more = count - 1 - related.length;
  return { ...finding, line, excerpt, highlight, ...(related.length > 0 && { related }), ...(more > 0 && { more }) };
}
