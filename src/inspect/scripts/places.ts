import { covers, merged } from '../../formats/sorted.ts';
import type { Span } from '../../model.ts';
import type { Language } from '../../rules/definitions.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { modulesOf } from './modules.ts';
import { isScript, RESOLVED_COMMAND, type Region, regionsOf } from './regions.ts';
import { specimens } from './specimens.ts';

const QUOTED = String.raw`"(?:[^"\\\n]|\\.){0,2000}"?|'(?:[^'\\\n]|\\.){0,2000}'?`;
const HASH_COMMENT = String.raw`(?<comment>(?<!\S)#.*)`;
const TOKENS: Partial<Record<Language, RegExp>> = {
  python: new RegExp(`(?<comment>#.*)|(?<long>"""|''')|${QUOTED}`, 'g'),
  javascript: new RegExp(
    String.raw`(?<comment>//.*)|(?<long>/\*|\x60)|${QUOTED}|(?=/)(?<=[(,=:[] ?|^\s{0,20})(?<regex>/(?:[^/\\\n]|\\.){1,400}/)`,
    'gm',
  ),
  shell: new RegExp(`\\\\.|${HASH_COMMENT}|${QUOTED}`, 'g'),
  powershell: new RegExp(`${HASH_COMMENT}|${QUOTED}`, 'g'),
};
const LIST_OPENING =
  /^[ \t]{0,12}(?:(?:export|const|let|var) ){0,2}([\w$]{1,60})(?:: [^=\n]{1,80})? ?= ?(?:\w{1,12}\()?[[({]/gm;
const LIST_CLOSING = /[\])}][;)]{0,2}[ \t]{0,9}\r?\n(?![ \t]{1,40}["'({[\]#/r])/g;
const LONGEST_LEAD = 80;

interface Tokens {
  comments: Span[];
  strings: Span[];
  expressions: Span[];
}

/** Marks comments, strings and patterns held as data. The text is lexed only if a rule asks, and no parser is needed. */
export function markScriptPlaces(text: Text, inspection: Inspection): void {
  const { rules } = inspection;
  if (text.how === RESOLVED_COMMAND || (!isScript(text) && text.language !== 'markdown')) return;
  let lexed: Tokens | undefined;
  const tokens = (): Tokens => {
    lexed ??= lex(text.content, regionsOf(text));
    return lexed;
  };
  if (isScript(text)) {
    text.mark('comment', () => tokens().comments);
    text.mark('string', () => tokens().strings);
  }
  text.mark('data', () => [
    ...tokens().expressions,
    ...searchedStrings(text.content, tokens().strings, rules),
    ...specimens(text, inspection),
  ]);
}

/** A module runs unasked if a script that does so imports it. */
export function markImportedModules(inspection: Inspection): void {
  const graph = modulesOf(inspection);
  const unasked = inspection.texts.filter((text) => graph.importsOf(text).size > 0 && text.isIn('auto-run', 0));
  for (const module of graph.withImports(unasked)) module.mark('auto-run');
}

function lex(content: string, regions: readonly Region[]): Tokens {
  const tokens: Tokens = { comments: [], strings: [], expressions: [] };
  for (const { start, end, language } of regions) {
    const expression = TOKENS[language];
    if (!expression) continue;
    const source = content.slice(start, end);
    expression.lastIndex = 0;
    for (let match = expression.exec(source); match; match = expression.exec(source)) {
      const { comment, long, regex } = match.groups ?? {};
      if (long) {
        const close = source.indexOf(long === '/*' ? '*/' : long, expression.lastIndex);
        expression.lastIndex = close < 0 ? source.length : close + long.length;
      }
      const kind = comment || long === '/*' ? 'comments' : regex ? 'expressions' : 'strings';
      if (!match[0].startsWith('\\'))
        tokens[kind].push({ start: start + match.index, end: start + expression.lastIndex });
    }
  }
  return tokens;
}

/** Strings that are given to a search, written as regular expressions, or listed under a name such as BLOCKED. */
function searchedStrings(content: string, strings: readonly Span[], rules: RuleSet): Span[] {
  const lists: Span[] = [];
  for (const { 1: name = '', index } of content.matchAll(LIST_OPENING)) {
    if (index < (lists.at(-1)?.end ?? 0) || !rules.matches('{script-pattern-list}', name)) continue;
    LIST_CLOSING.lastIndex = index;
    lists.push({ start: index, end: LIST_CLOSING.exec(content)?.index ?? content.length });
  }
  const listed = merged(lists);
  return strings.filter(
    ({ start, end }) =>
      covers(listed, start) ||
      rules.matches('{script-search-lead}$', content.slice(Math.max(0, start - LONGEST_LEAD), start)) ||
      rules.matches('^{script-search-tail}', content.slice(end, end + LONGEST_LEAD)) ||
      rules.matches('{script-expression-sign}', content.slice(start, end)),
  );
}
