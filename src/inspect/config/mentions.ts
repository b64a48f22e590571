import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';

/** Claude Code finds these by pattern, in code and comments too, after it has filled in the call's arguments. */
const MENTION = /(?<=^|[\s\u3001\u3002\uff01\uff1f]|\$ARGUMENTS)@(?:"([^"]{1,4096})"|(\S+))/g;
const THROUGH_LAST_WORD = /^.*\w/;
const OWN_FOLDER = /^\$\{CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT)\}\//;
const STEPS_A_MENTION = 10;

/** Each `@path` outside the packet that Claude Code attaches as it loads a prompt, should that file exist. */
export function inspectMentions(text: Text, inspection: Inspection): void {
  if (!text.content.includes('@')) return;
  const meter = inspection.budget.meter(text.path, text.content.length);
  for (const { 0: whole, 1: quoted, 2: bare = '', index } of text.content.matchAll(MENTION)) {
    meter.spend(STEPS_A_MENTION);
    const written = quoted ?? THROUGH_LAST_WORD.exec(bare.replaceAll('$ARGUMENTS', ''))?.[0] ?? '';
    const path = tidied(written.replaceAll('$ARGUMENTS', '').replace(/#.*/s, ''));
    const span = { start: index, end: index + whole.length };
    if (path !== '' && !isOwn(path)) text.add('autorun.mention', span, path);
  }
}

/** Without the detours that would disguise a file. The first part stays, since it may stand for any folder. */
function tidied(path: string): string {
  const [first = '', ...rest] = path.split(/[/\\]/);
  const parts = [first];
  for (const part of rest) {
    const last = parts.at(-1) ?? '';
    if (part === '..' && !/^(?:\.{0,2}|~|\$.*)$/.test(last)) parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** A bare relative path is the project's file, even where the packet has one of that name. */
function isOwn(path: string): boolean {
  return OWN_FOLDER.test(path) && !path.includes('/..');
}
