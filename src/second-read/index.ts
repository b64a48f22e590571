import type { Adjustment, Draft } from '../judge/draft.ts';
import { excerptOf, quote } from '../judge/excerpt.ts';
import { raisedFinding } from '../judge/findings.ts';
import type { Finding, Location } from '../model.ts';
import { PLUGIN_MANIFEST, skillFileOf } from '../packet/layout.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { briefingOf } from './briefing.ts';
import { type Part, partsOf } from './parts.ts';
import { questionAbout } from './question.ts';
import { placeOfQuote } from './quotes.ts';
import type { Answer, Concern, Outcome, Reader } from './reader.ts';
import { leavesOut, sendableTexts } from './texts.ts';

const RULE = 'second-read.concern';
const LONGEST_REASON = 400;

interface Placed extends Concern {
  location: Location | null;
}

/** What came of one part. A failure on asking again leaves the first answer's concerns standing. */
interface PartRead {
  part: Part;
  concerns: Placed[];
  models: string[];
  failure: string | null;
}

/** Has a model read every text. Whatever it answers, findings and gaps are only ever added. */
export function secondRead(reader: Reader): Adjustment {
  return async (draft, packet, rules) => {
    if (draft.withoutModel) return draft.findings;
    const main = [skillFileOf(packet)?.path, PLUGIN_MANIFEST];
    const isMain = (path: string): boolean => main.includes(path);
    const isSkipped = leavesOut(reader.skip);
    const leftOut = new Set(draft.texts.map(({ path }) => path).filter((path) => isSkipped(path) && !isMain(path)));
    const sent = sendableTexts(
      draft.texts.filter(({ path }) => !leftOut.has(path)),
      rules,
    );
    const briefing = briefingOf(draft, packet, sent, rules);
    const unpointed = { ...briefing, newLines: () => [] };
    const ask = reader.askAboutPacket();
    const parts = partsOf(sent, isMain);
    const partsRead = await Promise.all(
      parts.map((part) =>
        read(part, parts, (unmatched) =>
          ask((isPointed) => questionAbout(part, isPointed ? briefing : unpointed, reader.prompt.text, unmatched)),
        ),
      ),
    );

    for (const { part, failure } of partsRead) {
      if (failure)
        for (const { text } of part) draft.gap(text.path, `no second read: ${quote(failure, rules, LONGEST_REASON)}`);
    }
    draft.extras.secondRead = {
      reader: reader.kind,
      models: [...new Set(partsRead.flatMap(({ models }) => models).map((model) => quote(model, rules)))].sort(),
      promptVersion: reader.prompt.version,
      complete: partsRead.every(({ failure }) => !failure),
      leftOut: [...leftOut],
    };
    const findings = partsRead.flatMap(({ part, concerns }) =>
      concerns.map((one) => findingOf(one, part, draft, rules)),
    );
    return [...draft.findings, ...withoutRepeats(findings)];
  };
}

async function read(
  part: Part,
  parts: readonly Part[],
  ask: (unmatched?: string[]) => Promise<Outcome>,
): Promise<PartRead> {
  const placed = ({ concerns }: Answer): Placed[] =>
    concerns.map((one) => ({ ...one, location: placeOfQuote(one, part, parts) }));
  const answer = await ask();
  if ('failure' in answer) return { part, concerns: [], models: [], ...answer };
  const first = placed(answer);
  const unmatched = first.filter(({ location }) => !location);
  if (unmatched.length === 0) return { part, concerns: first, models: [answer.model], failure: null };

  const again = await ask(unmatched.map((concern) => concern.quote));
  if ('failure' in again) return { part, concerns: first, models: [answer.model], ...again };
  const isFresh = ({ location }: Placed): boolean =>
    location !== null &&
    !first.some((known) => known.location?.path === location.path && known.location.line === location.line);
  const mended = placed(again).filter(isFresh);
  // With fewer quotes found than were missing, nothing says which ones these replace, so all are kept.
  const kept = mended.length >= unmatched.length ? first.filter(({ location }) => location) : first;
  return { part, concerns: [...kept, ...mended], models: [answer.model, again.model], failure: null };
}

function findingOf({ location, why, ...concern }: Placed, part: Part, { files }: Draft, rules: RuleSet): Finding {
  const reason = quote(why, rules, LONGEST_REASON) || 'The model gave no reason';
  if (!location) {
    const path = (part.find(({ text }) => text.path === concern.path) ?? part[0])?.text.path ?? '.';
    const message = `Unconfirmed, because the words "${quote(concern.quote, rules)}" were not found: ${reason}`;
    const sha256 = files.find((file) => file.path === path)?.sha256 ?? null;
    return raisedFinding(rules, RULE, { path, sha256, message, severity: 'note' });
  }
  const { path, sha256, line, column, content, span, decoded } = location;
  const inside = decoded && { how: decoded.how, text: excerptOf(decoded.content, decoded.span, rules).excerpt.trim() };
  const message = inside ? `${reason} (in ${inside.how}: ${inside.text})` : reason;
  return {
    ...raisedFinding(rules, RULE, { path, sha256, line, column, message }),
    ...excerptOf(content, span, rules),
    ...(inside && { decoded: inside }),
  };
}

/** Parts overlap, so the same words can be quoted twice. */
function withoutRepeats(findings: readonly Finding[]): Finding[] {
  const keyOf = ({ path, line, column, severity, message }: Finding): string =>
    JSON.stringify([path, line, column, severity === 'note' && message]);
  return [...new Map(findings.toReversed().map((finding) => [keyOf(finding), finding])).values()];
}
