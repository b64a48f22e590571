import type { Text } from '../text/text.ts';
import type { Scalar } from './tree.ts';

/** A rule such as `Bash(git add *)` holds spaces and commas, so a list is split only outside parentheses. */
export function splitGrants(list: string): string[] {
  const grants: string[] = [];
  let depth = 0;
  let start = 0;
  for (let at = 0; at <= list.length; at++) {
    const character = list.charAt(at);
    if (character === '(') depth++;
    else if (character === ')') depth = Math.max(0, depth - 1);
    else if (at === list.length || (depth === 0 && /[\s,[\]"']/.test(character))) {
      if (at > start) grants.push(list.slice(start, at).replace(/\s+/g, ' '));
      start = at + 1;
    }
  }
  return grants;
}

export function inspectGrants(text: Text, lists: readonly Scalar[]): string[] {
  return lists.flatMap((list) => {
    const written = text.content.slice(list.start, list.end);
    let from = 0;
    return splitGrants(list.value).map((grant) => {
      const at = from < 0 ? -1 : written.indexOf(grant, from);
      from = at < 0 ? -1 : at + grant.length;
      text.add('autorun.grant', at < 0 ? list : { start: list.start + at, end: list.start + from }, grant);
      return grant;
    });
  });
}

/** Whether a grant lets one simple command run without a prompt. */
export function approves(grant: string, command: string): boolean {
  if (/^(?:\*|Bash|PowerShell)$/.test(grant)) return true;
  const rule = /^(?:Bash|PowerShell)\((.*)\)$/.exec(grant)?.[1];
  if (rule === undefined) return false;
  const subject = `${command.replace(/["']/g, '')} `;
  const [first = '', ...rest] = rule.replace(/["']/g, '').replace(/^:\*$/, '*').replace(/:\*$/, ' *').split('*');
  if (rest.length === 0) return subject === `${first} `;
  let at = subject.startsWith(first) ? first.length : -1;
  for (const part of rest) {
    const found = at < 0 ? -1 : subject.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0;
}
