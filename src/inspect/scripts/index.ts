import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { follow } from './follow.ts';
import { regionsWorthParsing } from './gate.ts';
import { markPlaces } from './places.ts';
import { listPowers } from './powers.ts';
import { RESOLVED_COMMAND } from './regions.ts';

export { connectScripts } from './connect.ts';

/** Adds what patterns cannot find in code. They run on every text whether or not it parses. */
export async function inspectScripts(text: Text, inspection: Inspection): Promise<void> {
  if (text.how === RESOLVED_COMMAND) return;
  markPlaces(text, inspection.rules);
  listPowers(text, inspection);
  for (const region of regionsWorthParsing(text, inspection.rules)) await follow(text, region, inspection);
}
