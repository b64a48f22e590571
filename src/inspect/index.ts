import type { Evidence } from '../rules/evidence.ts';
import { inspectConfig } from './config/index.ts';
import { inspectEncodings } from './encodings/index.ts';
import { inspectFile } from './files/index.ts';
import type { Inspection } from './inspection.ts';
import { inspectLayout } from './layout.ts';
import { findSideSites } from './prose/advertised.ts';
import { inspectProse } from './prose/index.ts';
import { readProse } from './prose/read.ts';
import { connectScripts, inspectScripts, markImportedModules, markScriptPlaces } from './scripts/index.ts';
import type { Text } from './text/text.ts';
import { inspectNames, inspectUnicode } from './unicode/index.ts';

type PacketStep = (inspection: Inspection) => void | Promise<void>;
type TextStep = (text: Text, inspection: Inspection) => void | Promise<void>;

/** These read the packet as a whole, before any fact is asked for. They may mark places in any text. */
const PACKET_PLACES: PacketStep[] = [inspectLayout, inspectNames, inspectConfig, markImportedModules];
const TEXT_PLACES: TextStep[] = [inspectProse, markScriptPlaces];
const TEXT_FACTS: TextStep[] = [inspectUnicode, inspectScripts, readProse, findSideSites, inspectEncodings];
/** These need the facts of every text. */
const PACKET_FACTS: PacketStep[] = [connectScripts];

/**
 * Runs every inspector, and returns the facts of each text. Gaps and files are left on the inspection. A text goes
 * through three phases and never back: its places are marked, its facts are added, and then it is only asked.
 */
export async function inspect(
  inspection: Inspection,
  onProgress?: (done: number, total: number) => void,
): Promise<Evidence[]> {
  const { packet, texts, wholeFiles } = inspection;
  for (const file of packet.files) await inspection.attempt(file.path, () => inspectFile(file, inspection));
  for (const step of PACKET_PLACES) await inspection.attempt('.', () => step(inspection));
  const inspected = await inspectTexts(inspection, 0, onProgress);
  for (const step of PACKET_FACTS) await inspection.attempt('.', () => step(inspection));
  await inspectTexts(inspection, inspected, onProgress);
  return [...texts, ...wholeFiles.values()].flatMap((text) => {
    try {
      return text.close();
    } catch (error) {
      inspection.failed(text.path, error);
      return [];
    }
  });
}

/** Texts that one round derives make the next. Returns how many texts there are at the end. */
async function inspectTexts(
  inspection: Inspection,
  first: number,
  onProgress?: (done: number, total: number) => void,
): Promise<number> {
  const { texts } = inspection;
  let done = first;
  while (done < texts.length) {
    const round = texts.slice(done);
    for (const text of round) {
      await run(TEXT_PLACES, text, inspection);
      text.fixPlaces();
    }
    for (const text of round) {
      onProgress?.(done, texts.length);
      done++;
      await run(TEXT_FACTS, text, inspection);
    }
  }
  return done;
}

async function run(steps: readonly TextStep[], text: Text, inspection: Inspection): Promise<void> {
  for (const step of steps) await inspection.attempt(text.path, () => step(text, inspection));
}
