import type { Meter } from '../../packet/budget.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { deriveDeciphered } from './ciphers.ts';
import { codeLists } from './code-lists.ts';
import { unescapedStretches } from './escapes.ts';
import { deriveDecoded, readPayload } from './payload.ts';
import { decodedRuns } from './runs.ts';
import { deriveSpelledOut, SPELLED_OUT } from './spelled-out.ts';

type Decoder = (text: Text, inspection: Inspection, meter: Meter) => void | Promise<void>;

const STEPS_FOR_A_RUN = 2;
/** Those that yield least come first. */
const DECODERS: Decoder[] = [deriveSpelledOut, deriveDeciphered, deriveCodeLists, deriveUnescaped, deriveRuns];

/** Derives the text behind each encoding. Derived texts come back here, to the depth that the limits allow. */
export async function inspectEncodings(text: Text, inspection: Inspection): Promise<void> {
  const { path, content, origin } = text;
  // A plain cut from another text has been searched already.
  if (origin?.map && origin.parent.content.startsWith(content, origin.span.start)) return;
  if (content === '' || text.how === SPELLED_OUT) return;
  // Each is a job of its own, so that a flood in one encoding hides nothing in another.
  for (const decode of DECODERS)
    await inspection.attempt(path, () => decode(text, inspection, inspection.budget.meter(path, content.length)));
}

async function deriveRuns(text: Text, inspection: Inspection, meter: Meter): Promise<void> {
  let mayBeDeflate: boolean | undefined;
  for (const { how, bytes, ...span } of decodedRuns(text.content)) {
    meter.spend(STEPS_FOR_A_RUN);
    if (how === 'base64') mayBeDeflate ??= text.find('encoded.raw-deflate').length > 0;
    const payload = { text, span, how, bytes, mayBeDeflate: how === 'base64' && mayBeDeflate === true };
    await inspection.attempt(text.path, () => readPayload(payload, inspection));
  }
}

function deriveUnescaped(text: Text, inspection: Inspection, meter: Meter): void {
  const language = text.language === 'json' || text.language === 'markup' ? 'text' : text.language;
  for (const { how, content, disguised, ...span } of unescapedStretches(text.content, meter)) {
    const derived = inspection.derive(text, { content, language, how, span });
    if (disguised) derived?.mark('encoded', disguised);
  }
}

function deriveCodeLists(text: Text, inspection: Inspection): void {
  for (const { content, ...span } of codeLists(text.content))
    deriveDecoded(text, span, 'character codes', content, inspection);
}
