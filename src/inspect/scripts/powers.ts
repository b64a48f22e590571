import type { RuleSet } from '../../rules/rule-set.ts';
import type { Text } from '../text/text.ts';
import { regionsOf } from './regions.ts';

const COMMAND_WORD = /(?:^[ \t]{0,40}(?:\$ )?|[|;&(] ?|\b(?:sudo|then|do|exec|nohup) )([a-z][a-z\d-]{1,15})(?= [^=])/gm;

/** Lists the notable programs that shell code starts, and the packages that a text installs. */
export function listPowers(text: Text, rules: RuleSet): void {
  if (text.language === 'shell' || text.language === 'markdown') listPrograms(text, rules);
  if (!text.mayHave('script.install-command')) return;
  for (const { value, ...span } of text.find('script.install-command')) {
    const isCode =
      text.language !== 'markdown' || text.isIn('fence', span.start) || text.isIn('inline-code', span.start);
    if (isCode) for (const name of packagesIn(value, rules)) text.add('capability.package', span, name);
  }
}

function listPrograms(text: Text, rules: RuleSet): void {
  const isNotable = rules.expression('^{script-program}$');
  const seen = new Set<string>();
  for (const { start, end, language } of regionsOf(text)) {
    if (language !== 'shell' || end - start < 6) continue;
    for (const { 0: match, 1: program = '', index } of text.content.slice(start, end).matchAll(COMMAND_WORD)) {
      if (seen.has(program)) continue;
      seen.add(program);
      const after = start + index + match.length;
      if (isNotable.test(program))
        text.add('capability.command', { start: after - program.length, end: after }, program);
    }
  }
}

/** The names among an install command's operands, up to where a sentence or a string takes over. */
function packagesIn(operands: string, rules: RuleSet): string[] {
  const names: string[] = [];
  const words = operands.trim().split(/\s+/);
  for (const [index, word] of words.entries()) {
    if (word.startsWith('-') || rules.expression('^{script-option-with-operand}$').test(words[index - 1] ?? ''))
      continue;
    const name = word.replace(/^["']|(?:\\n)?["',.]{1,3}$/g, '');
    if (rules.expression('^{script-joining-word}$').test(name)) break;
    if (rules.expression('^{script-package}$').test(name)) names.push(name);
    if (/^[^"'].*["',.]$/.test(word)) break;
  }
  return names;
}
