/** Remarks on an install that decide nothing. They can hold packet text. */
import { earlierProvenance, type InstallFacts } from '../decide/install.ts';
import { type Provenance, provenanceFrom } from '../decide/provenance.ts';
import { counted } from '../formats/words.ts';
import { some } from './reasons/lists.ts';

export const CONFLICT_MENDED = 'The lock had a merge conflict, and now lists the skills of both sides.';
export const NOT_UPDATED = {
  noSource: 'No source is recorded for it. Install it from one.',
  notRestored: 'It is not in this clone yet. `skillwax install --lock FILE` restores it.',
  gone: 'Its folder is gone. Install it again, or clear its entry with `skillwax remove`.',
};

export function installNotices(facts: InstallFacts): string[] {
  const { copiedLinks, kept, takeover, fetched } = facts;
  const [earlier, now] = [earlierProvenance(facts), provenanceFrom(fetched)];
  const isFromElsewhere = earlier && (earlier.source !== now.source || earlier.skill !== now.skill);
  return [
    ...(isFromElsewhere ? [`The copy that was there came from ${provenanceInWords(earlier)}.`] : []),
    ...(copiedLinks.length > 0 ? [`Links are taken as copies of their targets: ${some(copiedLinks)}.`] : []),
    ...(kept.length > 0 ? [`The files that you added are kept, and were scanned with it: ${some(kept)}.`] : []),
    ...(takeover ? [`You take over ${counted(takeover.entries.length, 'finding')} that its screener accepted.`] : []),
  ];
}

export function submoduleNotices(submodules: readonly string[]): string[] {
  return submodules.length > 0 ? [`Submodules are not fetched, and may hold other skills: ${some(submodules)}.`] : [];
}

export function pinnedNotices({ ref, commit }: Provenance): string[] {
  return ref !== null && ref === commit ? ['It was installed by its commit id, so no update will come.'] : [];
}

/** As a target that can be typed. */
export function provenanceInWords({ source, skill, ref }: Provenance): string {
  return `${source}${ref && ref !== 'HEAD' ? `#${ref}` : ''}${skill && skill !== '.' ? ` (${skill})` : ''}`;
}
