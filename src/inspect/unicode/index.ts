import type { Language } from '../../rules/definitions.ts';
import { readLabels } from '../files/labels.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { findControls, findInvisible, findOverprinting, holdsControl, holdsInvisible } from './invisible.ts';
import { findLookalikes, holdsForeign } from './lookalikes.ts';
import type { Sighting } from './sighting.ts';

const UNUSUAL = /[^\t\n\r -~]/;
const CODE: Language[] = ['shell', 'python', 'javascript', 'powershell', 'batch', 'other-code'];
const MOST_OF_A_KIND = 2000;
const SAMPLE = 4096;
const MOST_STRAY_BYTES = 0.05;

/** Characters that make a text look other than it is. */
export function inspectUnicode(text: Text, inspection: Inspection): void {
  // A text cut from another was inspected as part of it.
  if (text.origin?.map) return;
  const counts = new Map<string, number>();
  for (const sighting of sightingsIn(text, inspection)) {
    const { kind, start, end, value, how = '' } = sighting;
    const span = { start, end };
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    if ((counts.get(kind) as number) <= MOST_OF_A_KIND) text.add(`unicode.${kind}`, span, value);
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

function sightingsIn(text: Text, { rules, wholeFiles }: Inspection): Sighting[] {
  const { content } = text;
  const isCode = CODE.includes(text.language);
  const isRead = isCode || text.language === 'markdown';
  const overprinting = isRead && isAsWritten(text) ? findOverprinting(content) : [];
  // One of each unusual character: most texts have only a dash or an arrow, and are not searched at all.
  const { unusualCharacters } = text.evidence.view;
  if (unusualCharacters === '') return overprinting;
  const invisible = holdsInvisible(unusualCharacters) ? findInvisible(content, isCode) : [];
  const mayBeBinary = !isRead || Boolean(wholeFiles.get(text.path)?.find('file.disguised').length);
  if (!isAsWritten(text) || (mayBeBinary && isNoise(content)))
    return invisible.filter(({ kind }) => kind === 'message');
  return [
    ...invisible,
    ...overprinting,
    ...(holdsControl(unusualCharacters) ? findControls(content, isCode) : []),
    ...(holdsForeign(unusualCharacters) ? findLookalikes(content, rules.lookalikes) : []),
  ];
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
