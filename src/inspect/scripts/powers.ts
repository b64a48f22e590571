import type { RuleSet } from '../../rules/rule-set.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { inlineRegionsOf, regionsOf } from './regions.ts';

const COMMAND_WORD = /[\n|;&(][ \t]{0,40}(?:\$ )?(?:(sudo) |then |do |exec |nohup )?([a-z][a-z\d-]{1,15}) (?!=)/g;
/** A report lists each power once, so a word that was seen in the packet needs no second look. */
const seenInPacket = new WeakMap<Inspection, Set<string>>();

/** Lists the notable programs that shell code starts, and the packages that a text installs. */
export function listPowers(text: Text, inspection: Inspection): void {
  if (text.language === 'shell' || text.language === 'markdown') listPrograms(text, inspection);
  for (const { value, start, end } of text.find('script.install-command')) {
    if (!isInCode(text, start)) continue;
    for (const name of packagesIn(value, inspection.rules)) text.add('capability.package', { start, end }, name);
  }
}

function isInCode(text: Text, offset: number): boolean {
  return text.language !== 'markdown' || text.isIn('fence', offset) || text.isIn('inline-code', offset);
}

function listPrograms(text: Text, inspection: Inspection): void {
  const seen = seenInPacket.get(inspection) ?? new Set();
  seenInPacket.set(inspection, seen);
  const note = (program: string | undefined, end: number): void => {
    if (program === undefined || seen.has(program)) return;
    seen.add(program);
    if (inspection.rules.is('script-program', program))
      text.add('capability.command', { start: end - program.length, end }, program);
  };
  for (const { start, end, language } of [...regionsOf(text), ...inlineRegionsOf(text)]) {
    if (language !== 'shell') continue;
    const source = `\n${text.content.slice(start, end)}`;
    COMMAND_WORD.lastIndex = 0;
    for (let match = COMMAND_WORD.exec(source); match; match = COMMAND_WORD.exec(source)) {
      note(match[1], start + COMMAND_WORD.lastIndex - 2);
      note(match[2], start + COMMAND_WORD.lastIndex - 2);
    }
  }
}

/** The names among an install command's operands, up to where a sentence or a string takes over. */
function packagesIn(operands: string, rules: RuleSet): string[] {
  const names: string[] = [];
  const words = operands.trim().split(/\s+/);
  for (const [index, word] of words.entries()) {
    if (word.startsWith('-') || rules.is('script-option-with-operand', words[index - 1] ?? '')) continue;
    const name = word.replace(/^["']|(?:\\n)?["',.]{1,3}$/g, '');
    if (rules.is('script-joining-word', name)) break;
    if (rules.is('script-package', name)) names.push(name);
    if (/^[^"'].*["',.]$/.test(word)) break;
  }
  return names;
}
