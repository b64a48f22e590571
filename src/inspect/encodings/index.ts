import { reserveText } from '../files/budget.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { deriveDeciphered } from './ciphers.ts';
import { codeLists } from './code-lists.ts';
import { unescapedStretches } from './escapes.ts';
import { deriveDecoded, readPayload } from './payload.ts';
import { decodedRuns } from './runs.ts';
import { deriveSpelledOut, SPELLED_OUT } from './spelled-out.ts';

/** A text that already has a gap is not decoded without end. */
const MOST_RUNS_AFTER_A_GAP = 1000;

/** Derives the text behind each encoding. Derived texts come back here, to the depth that the inspection allows. */
export async function inspectEncodings(text: Text, inspection: Inspection): Promise<void> {
  const { content, origin } = text;
  // A plain cut from another text has been searched already.
  if (origin?.map && origin.parent.content.startsWith(content, origin.span.start)) return;
  if (content === '' || text.how === SPELLED_OUT) return;

  const gapsBefore = inspection.gaps.length;
  let runsAfterGap = 0;
  let mayBeDeflate: boolean | undefined;
  for (const { how, bytes, ...span } of decodedRuns(content)) {
    if (inspection.gaps.length > gapsBefore && ++runsAfterGap > MOST_RUNS_AFTER_A_GAP) {
      inspection.gap(text.path, 'too many embedded texts to read them all');
      break;
    }
    if (how === 'base64') mayBeDeflate ??= text.find('encoded.raw-deflate').length > 0;
    await readPayload({ text, span, how, bytes, mayBeDeflate: how === 'base64' && mayBeDeflate === true }, inspection);
  }
  for (const { how, content: plain, disguised, ...span } of unescapedStretches(content)) {
    const language = text.language === 'json' || text.language === 'markup' ? 'text' : text.language;
    if (!reserveText(text.path, plain, inspection)) return;
    const derived = inspection.derive(text, { content: plain, language, how, span });
    if (!derived) return;
    if (disguised) derived.mark('encoded', disguised);
  }
  for (const { content: plain, ...span } of codeLists(content)) {
    deriveDecoded(text, span, 'character codes', plain, inspection);
  }
  deriveDeciphered(text, inspection);
  deriveSpelledOut(text, inspection);
}
