import { inspect } from '../../inspect/index.ts';
import { Inspection } from '../../inspect/inspection.ts';
import { eachCombination, findAny } from '../../judge/clauses.ts';
import type { Fact, Location, Packet } from '../../model.ts';
import type { Clause } from '../../rules/definitions.ts';
import type { Evidence } from '../../rules/evidence.ts';
import type { ScanSetup } from '../../scan.ts';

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
