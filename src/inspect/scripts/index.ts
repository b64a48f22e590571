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
  const modules = modulesWorthLinking(text, inspection);
  if (modules.length > 0) await followTogether(text, modules, inspection);
}

/** This is a second reading, so that a module which takes a library's name cannot hide the first one's flows. */
async function followTogether(script: Text, modules: readonly Text[], inspection: Inspection): Promise<void> {
  if (script.isIn('auto-run', 0)) for (const module of modules) module.mark('auto-run');
  const files = [script, ...modules];
  const sender = files.find(
    (file) => file.find('script.upload').length > 0 && file.find('script.outside-url').length > 0,
  );
  for (const file of files)
    if (sender && file !== sender) file.add('script.linked-upload', { start: 0, end: 0 }, sender.path);
  await follow(wholeOf(script), modules.map(wholeOf), inspection);
}

function wholeOf(text: Text): Code {
  return { text, start: 0, end: text.content.length, language: text.language };
}
