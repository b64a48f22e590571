import { counted } from '../formats/words.ts';
import type { PacketDiff } from '../judge/diff.ts';
import type { Untouched } from './gate-json.ts';
import { summaryOf, type Table } from './run-table.ts';

/** One packet of two revisions. One that the older lacks is compared with nothing. */
export interface NamedDiff extends PacketDiff {
  name: string;
  isNew: boolean;
}

export function diffTable(diffs: readonly NamedDiff[], untouched: Untouched): Table {
  const added = diffs.filter(({ isNew }) => isNew).length;
  return {
    headings: ['packet', 'change', 'what is new'],
    rows: [
      ...diffs.map((diff) => ({
        cells: [diff.name, diff.isNew ? 'added' : 'changed', inBrief(diff)],
        tone: 'yellow' as const,
      })),
      ...untouched.removed.map((name) => ({ cells: [name, 'removed', ''], tone: 'dim' as const })),
    ],
    summary: summaryOf(
      [
        [diffs.length - added, 'changed'],
        [added, 'added'],
        [untouched.removed.length, 'removed'],
      ],
      untouched,
    ),
  };
}

function inBrief({ files, findings, capabilities, signer, old, new: now }: PacketDiff): string {
  const counts: [number, string, string?][] = [
    [Object.values(files).flat().length, 'file'],
    [findings.new.length, 'finding'],
    [capabilities.new.length, 'capability', 'capabilities'],
    [old.gaps.length + now.gaps.length, 'gap'],
  ];
  const parts = counts.filter(([count]) => count > 0).map((count) => counted(...count));
  return [...parts, ...(signer.changed ? ['the signer'] : [])].join(', ');
}
