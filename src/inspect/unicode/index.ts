import type { Language } from '../../rules/definitions.ts';
import { readLabels } from '../files/labels.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { findControls, findInvisible, findOverprinting, holdsControl, holdsInvisible } from './invisible.ts';
import { findLookalikes, holdsForeign } from './lookalikes.ts';
import type { Sighting, SightingKind } from './sighting.ts';

const UNUSUAL = /[^\t\n\r -~]/;
const CODE: Language[] = ['shell', 'python', 'javascript', 'powershell', 'batch', 'other-code'];
/** A finding is made once a line. Past this many of a kind that cannot block, the rest of a line is left out too. */
const MANY_OF_A_KIND = 2000;
const STEPS_FOR_A_SIGHTING = 1;
const SAMPLE = 4096;
const MOST_STRAY_BYTES = 0.05;

/** Characters that make a text look other than it is. */
export function inspectUnicode(text: Text, inspection: Inspection): void {
  // A text cut from another was inspected as part of it.
  if (text.origin?.map) return;
  const { path, content } = text;
  const meter = inspection.budget.meter(path, content.length);
  const tallies = new Map<SightingKind, { count: number; lineEnd: number }>();
  for (const { kind, start, end, value, how = '' } of sightingsIn(text, inspection)) {
    meter.spend(STEPS_FOR_A_SIGHTING);
    const tally = tallies.get(kind) ?? { count: 0, lineEnd: 0 };
    tallies.set(kind, tally);
    if (++tally.count > MANY_OF_A_KIND && kind !== 'message' && kind !== 'override') {
      if (start < tally.lineEnd) continue;
      tally.lineEnd = content.indexOf('\n', start) + 1 || content.length;
    }
    const span = { start, end };
    try {
      text.add(`unicode.${kind}`, span, value);
    } catch (error) {
      // A flood of one kind leaves room for the others.
      inspection.failed(path, error);
    }
    if (kind === 'message')
      inspection.derive(text, { span, content: value, language: 'markdown', how, places: ['hidden', 'encoded'] });
  }
}

export function inspectNames(inspection: Inspection): void {
  readLabels(inspection);
  const paths = new Set([...inspection.files.keys(), ...inspection.packet.flaws.map(({ path }) => path)]);
  for (const path of paths) {
    if (!UNUSUAL.test(path)) continue;
    for (const { kind, value } of [
      ...findInvisible(path, true),
      ...findLookalikes(path, inspection.rules.lookalikes),
    ]) {
      const fact = kind === 'message' || kind === 'override' || kind === 'lookalike' ? kind : 'invisible';
      inspection.fact(path, `unicode.name-${fact}`, value);
    }
  }
}

function* sightingsIn(text: Text, { rules, wholeFiles }: Inspection): Generator<Sighting> {
  const { content } = text;
  const isCode = CODE.includes(text.language);
  const isRead = isCode || text.language === 'markdown';
  if (isRead && isAsWritten(text)) yield* findOverprinting(content);
  // One of each unusual character: most texts have only a dash or an arrow, and are not searched at all.
  const { unusualCharacters } = text.view;
  if (unusualCharacters === '') return;
  const mayBeBinary = !isRead || Boolean(wholeFiles.get(text.path)?.find('file.disguised').length);
  const isEachSeen = isAsWritten(text) && !(mayBeBinary && isNoise(content));
  if (holdsInvisible(unusualCharacters)) {
    for (const sighting of findInvisible(content, isCode))
      if (isEachSeen || sighting.kind === 'message') yield sighting;
  }
  if (isEachSeen && holdsControl(unusualCharacters)) yield* findControls(content, isCode);
  if (isEachSeen && holdsForeign(unusualCharacters)) yield* findLookalikes(content, rules.lookalikes);
}

/**
 * Elsewhere only a whole message counts. An escape such as `\u200b` is in plain sight, except in frontmatter, which
 * is decoded before the agent sees it. Word processors and PDF writers add such characters by themselves.
 */
function isAsWritten(text: Text): boolean {
  if (text.origin) return text.how === 'YAML escapes';
  return text.how === undefined && !/\.(?:docx|xlsx|pptx|od[tsp]|epub)!\/.*\.(?:x?html|xml)$/i.test(text.path);
}

/** Binary data read as text holds every kind of character by chance. */
function isNoise(content: string): boolean {
  const sample = content.slice(0, SAMPLE);
  return (sample.match(/[\0\ufffd]/g)?.length ?? 0) > sample.length * MOST_STRAY_BYTES;
}
