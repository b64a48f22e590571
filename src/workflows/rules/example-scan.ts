import { inspect } from '../../inspect/index.ts';
import { Inspection } from '../../inspect/inspection.ts';
import { eachCombination, findAny } from '../../judge/clauses.ts';
import type { Fact, Location, Packet } from '../../model.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import type { Entry } from '../../packet/listing.ts';
import type { Clause } from '../../rules/definitions.ts';
import type { Evidence } from '../../rules/evidence.ts';
import type { Example } from '../../rules/examples.ts';
import type { ScanSetup } from '../../scan.ts';

export function packetOf(
  { files, links, archive }: Pick<Example, 'files' | 'links' | 'archive'>,
  setup: ScanSetup,
): Packet {
  const entries: Entry[] = [
    ...Array.from(files, ([path, bytes]): Entry => ({ kind: 'file', path, bytes, executable: false })),
    ...Object.entries(links).map(([path, target]): Entry => ({ kind: 'link', path, target })),
  ];
  const source = { form: archive ? 'archive' : 'folder', folderName: 'example' } as const;
  return assemblePacket({ entries, flaws: [], gaps: [] }, source, setup.limits, setup.platform.sha256);
}

/** The facts of each of a packet's texts, before any rule is applied. */
export function evidenceOf(packet: Packet, { rules, platform, limits }: ScanSetup): Promise<Evidence[]> {
  return inspect(new Inspection(packet, rules, platform, limits));
}

/** Where one clause holds, whatever the rule's other clauses say of the same line. */
export function placesOfClause(clause: Clause, texts: readonly Evidence[]): Location[] {
  const elsewhere = (group: readonly number[]): Fact | undefined => texts.flatMap((text) => findAny(group, text))[0];
  const places: Location[] = [];
  for (const text of texts) eachCombination(clause, text, elsewhere, ([first]) => places.push(text.locate(first)));
  return places;
}
