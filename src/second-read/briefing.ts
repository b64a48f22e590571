import { decodeText } from '../formats/text.ts';
import { parseYamlDocument } from '../formats/yaml-document.ts';
import type { Draft } from '../judge/draft.ts';
import { quote } from '../judge/excerpt.ts';
import type { Packet } from '../model.ts';
import { findFrontmatter } from '../packet/frontmatter.ts';
import { PLUGIN_MANIFEST, skillFileOf } from '../packet/layout.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import type { Passage } from './parts.ts';
import type { Sendable } from './texts.ts';

/** What every part of a packet carries besides its own text. It has no line numbers, which an edit would shift. */
export interface Briefing {
  purpose: string;
  scan: string;
  /** The lines of a passage that the previous version or the known original lacks. */
  newLines(passage: Passage): string[];
}

const LONGEST_PURPOSE = 1600;
const MOST_SCAN_LINES = 20;

export function briefingOf(draft: Draft, packet: Packet, sent: readonly Sendable[], rules: RuleSet): Briefing {
  const noticed = [
    ...draft.findings
      .filter(({ kind, severity, rule }) => kind === 'security' && severity !== 'note' && !rules.rule(rule)?.raisedBy)
      .map(({ rule, path, message }) => `${rule} in ${path}: ${withoutLongRuns(message)}`),
    ...draft.capabilities
      .filter(({ id }) => id === 'auto.run')
      .map(({ value }) => `runs unasked: ${withoutLongRuns(value)}`),
  ];
  const lines = [...new Set(noticed)].sort().slice(0, MOST_SCAN_LINES);
  return {
    purpose: purposeOf(packet, sent, rules),
    scan: lines.map((line) => quote(line, rules, 300)).join('\n') || 'Nothing known found.',
    newLines: newLinesOf(draft),
  };
}

/** Such a run can be an encoded secret, or the start of one. The reader gets the text that it is from. */
function withoutLongRuns(message: string): string {
  return message.replace(/[\w+/=%\\-]{24,}/g, '…');
}

/** Only the name and description, so that a new version number does not change every part. */
function purposeOf(packet: Packet, sent: readonly Sendable[], rules: RuleSet): string {
  const skill = skillFileOf(packet);
  const path = skill?.path ?? PLUGIN_MANIFEST;
  const text = sent.find((one) => one.text.path === path)?.masked.slice(0, 64 * 1024) ?? '';
  const block = skill ? findFrontmatter(text) : { start: 0, end: text.length };
  const written = text.slice(block?.start, block?.end);
  const fields = parseYamlDocument(written, { schema: 'failsafe' });
  const [name, description] = [fields.get('name'), fields.get('description')];
  const stated =
    typeof description === 'string' && fields.errors.length === 0 ? `${name ?? ''}: ${description}` : written;
  return quote(stated, rules, LONGEST_PURPOSE) || 'None is stated.';
}

function newLinesOf({ previous, extras: { lineage } }: Draft): Briefing['newLines'] {
  const earlier = new Map(previous?.files.map(({ path, bytes }) => [path, bytes]));
  const known = new Map<string, Set<string>>();
  const isNew = ({ text }: Passage, line: string, offset: number): boolean => {
    if (!previous) {
      const at = text.locate({ start: offset, end: offset }).line;
      return lineage?.added.some(({ path, from, to }) => path === text.path && from <= at && at <= to) ?? false;
    }
    if (!known.has(text.path)) {
      const lines = decodeText(earlier.get(text.path) ?? new Uint8Array()).text.split('\n');
      known.set(text.path, new Set(lines.map((old) => old.trim())));
    }
    return !known.get(text.path)?.has(line.trim());
  };
  return (passage) => {
    const { text, masked, start, end } = passage;
    // Text drawn out of a file has no lines in the previous version to compare with.
    if ((!previous && !lineage) || (previous && text.how)) return [];
    return Array.from(text.content.slice(start, end).matchAll(/\S[^\n]*/g))
      .filter(({ 0: line, index }) => isNew(passage, line, start + index))
      .map(({ 0: line, index }) => masked.slice(start + index, start + index + line.length));
  };
}
