import { FLOW_LANGUAGES } from '../../rules/flow-rows.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { follow } from './follow.ts';
import { modulesOf } from './modules.ts';
import { listPowers } from './powers.ts';
import { type Code, codeIn, RESOLVED_COMMAND } from './regions.ts';
import { ResolvedCommands } from './resolved.ts';
import { isWorthParsing } from './triage.ts';

export { connectScripts } from './connect.ts';
export { markImportedModules, markScriptPlaces } from './places.ts';

/** Scripts that import each other are followed together, when the first of them is met. */
const followedWithOthers = new WeakSet<Text>();

/** Adds what patterns cannot find in code. They run on every text whether or not it parses. */
export async function inspectScripts(text: Text, inspection: Inspection): Promise<void> {
  listPowers(text, inspection);
  if (text.how === RESOLVED_COMMAND) return;
  noteLinkedUpload(text, inspection);
  const resolved = new ResolvedCommands();
  for (const language of FLOW_LANGUAGES) {
    const isWhole = language === text.language;
    const programs = isWhole ? [groupOf(text, inspection)] : codeIn(text, language).map((code) => [code]);
    for (const codes of programs)
      if (isWorthParsing(codes, language, inspection.rules)) await follow(codes, language, inspection, resolved);
  }
  resolved.derive(inspection);
}

function groupOf(script: Text, inspection: Inspection): Code[] {
  if (followedWithOthers.has(script)) return [];
  const group = modulesOf(inspection).groupOf(script);
  for (const member of group) followedWithOthers.add(member);
  return group.map((text) => ({ text, start: 0, end: text.content.length }));
}

/** For rules that stand in where a value passes through something that cannot be followed. */
function noteLinkedUpload(script: Text, inspection: Inspection): void {
  const neighbours = modulesOf(inspection).neighboursOf(script);
  if (neighbours.length === 0 || script.find('script.upload').length === 0) return;
  if (script.find('script.outside-url').length === 0) return;
  for (const text of neighbours) text.add('script.linked-upload', { start: 0, end: 0 }, script.path);
}
