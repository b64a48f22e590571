import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { follow } from './follow.ts';
import { regionsWorthParsing } from './gate.ts';
import { modulesWorthLinking } from './imports.ts';
import { markPlaces } from './places.ts';
import { listPowers } from './powers.ts';
import { type Code, RESOLVED_COMMAND } from './regions.ts';

export { connectScripts } from './connect.ts';

/** Adds what patterns cannot find in code. They run on every text whether or not it parses. */
export async function inspectScripts(text: Text, inspection: Inspection): Promise<void> {
  if (text.how === RESOLVED_COMMAND) return;
  markPlaces(text, inspection.rules);
  listPowers(text, inspection);
  for (const region of regionsWorthParsing(text, inspection.rules)) await follow({ ...region, text }, [], inspection);
  // This is a second reading, so that a module which takes a library's name cannot hide the first one's flows.
  const modules = modulesWorthLinking(text, inspection);
  if (modules.length === 0) return;
  if (text.isIn('auto-run', 0)) for (const module of modules) module.mark('auto-run');
  await follow(wholeOf(text), modules.map(wholeOf), inspection);
}

function wholeOf(text: Text): Code {
  return { text, start: 0, end: text.content.length, language: text.language };
}
