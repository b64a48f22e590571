import type { Evidence } from '../rules/evidence.ts';
import { inspectConfig } from './config/index.ts';
import { inspectEncodings } from './encodings/index.ts';
import { inspectFile } from './files/index.ts';
import type { Inspection } from './inspection.ts';
import { inspectLayout } from './layout.ts';
import { inspectProse } from './prose/index.ts';
import { connectScripts, inspectScripts } from './scripts/index.ts';
import type { Text } from './text/text.ts';
import { inspectNames, inspectUnicode } from './unicode/index.ts';

type TextInspector = (text: Text, inspection: Inspection) => void | Promise<void>;

const TEXT_INSPECTORS: TextInspector[] = [inspectUnicode, inspectEncodings, inspectProse, inspectScripts];

/** Runs every inspector, and returns the facts of each text. Gaps and files are left on the inspection. */
export async function inspect(
  inspection: Inspection,
  onProgress?: (done: number, total: number) => void,
): Promise<Evidence[]> {
  for (const file of inspection.packet.files) await inspection.attempt(file.path, () => inspectFile(file, inspection));
  // These come first because they mark what runs unasked, which the text inspectors ask about.
  for (const step of [inspectLayout, inspectNames, inspectConfig])
    await inspection.attempt('.', () => step(inspection));

  const evidence: Evidence[] = [];
  for (const [done, text] of inspection.texts.entries()) {
    onProgress?.(done, inspection.texts.length);
    try {
      evidence.push(text.evidence);
    } catch (error) {
      inspection.failed(text.path, error);
      continue;
    }
    for (const inspector of TEXT_INSPECTORS) await inspection.attempt(text.path, () => inspector(text, inspection));
  }
  await inspection.attempt('.', () => connectScripts(inspection));
  return [...evidence, ...Array.from(inspection.wholeFiles.values(), (text) => text.evidence)];
}
