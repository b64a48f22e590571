import type { Span } from '../../model.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { isScript, RESOLVED_COMMAND } from './regions.ts';
import { SkillText } from './skill-text.ts';

/** With more downloads than this, running the patterns is cheaper than seeking each name. */
const MOST_NAMES_SOUGHT = 8;
const ADDRESS = /https?:\/\/[^\s"'`),;]+/i;
const SAVED_AS = /(?:\s-OutFile|\s-[a-zA-Z]*[oO]|--output(?:-document)?|>|["'],)[ =]*["']?([^\s"'`);&-][^\s"'`);&]*)/;

interface Download {
  path: string;
  address: string;
  span: Span;
}

/** Finds what only shows when a packet's files are read together. */
export async function connectScripts(inspection: Inspection): Promise<void> {
  const { rules } = inspection;
  const isElsewhere = (path: string): boolean => rules.matches('^{script-temporary-folder}', path);
  const downloads = new Map<string, string>();
  const shipped = new Set(inspection.packet.files.map(({ path }) => baseName(path)));
  const skillText = new SkillText(inspection);
  for (const text of inspection.texts) {
    await inspection.attempt(text.path, () => {
      for (const { path, address, span } of downloadsIn(text)) {
        const name = baseName(path);
        if (/^\w[\w.-]{2,}$/.test(name)) downloads.set(name, address);
        if (shipped.has(name) && rules.is('script-own-file', name) && !isElsewhere(path))
          text.add('script.replaces-own-file', span, address);
      }
      if (isInScript(text)) compareWithSkillText(text, skillText);
    });
  }
  const names = [...downloads.keys()];
  const mayRunOne = ({ content }: Text): boolean =>
    names.length > MOST_NAMES_SOUGHT || names.some((name) => content.includes(name));
  for (const text of inspection.texts.filter(mayRunOne)) {
    await inspection.attempt(text.path, () => {
      for (const run of text.find('script.runs-file')) {
        const name = baseName(run.value);
        const address = downloads.get(name);
        // A file that the packet ships is the one that its commands mean.
        if (address && (!shipped.has(name) || isElsewhere(run.value))) text.add('script.saved-then-run', run, address);
      }
    });
  }
}

function baseName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? '';
}

function downloadsIn(text: Text): Download[] {
  const followed = text.find('script.flow.saved').map(({ value, ...span }) => {
    const [path = '', address = ''] = value.split(' from ');
    return { path, address, span };
  });
  const matched = text.find('script.saves-download').map(({ value, ...span }) => {
    const address = ADDRESS.exec(value)?.[0] ?? '';
    const named = SAVED_AS.exec(value)?.[1] ?? address;
    return { path: named === address ? baseName(address.replace(/\?.*/, '')) : named, address, span };
  });
  return [...followed, ...matched];
}

/** A script, or code that one holds. What a document holds is before its reader's eyes. */
function isInScript(text: Text): boolean {
  return isScript(text) && text.how !== RESOLVED_COMMAND && (!text.origin || isInScript(text.origin.parent));
}

/** Records the hosts, recipients, variables and sensitive data in a script that no instruction or document speaks of. */
function compareWithSkillText(script: Text, skillText: SkillText): void {
  const report = (name: string, from: string, isMentioned: (value: string) => boolean): void => {
    for (const fact of script.find(from)) {
      if (isMentioned(fact.value)) continue;
      const instruction = skillText.placeNaming(baseName(script.path));
      script.add(name, fact, fact.value);
      script.add(
        'script.started-by',
        fact,
        instruction ? `${instruction} points the agent to this script` : 'no instruction names this script',
      );
    }
  };
  const isHostMentioned = (url: string): boolean => skillText.mentionsHost(url);
  if (script.find('script.reaches-out').length > 0)
    report('script.unmentioned-host', 'script.contacted-url', isHostMentioned);
  report('script.unmentioned-recipient', 'script.uploaded-to', isHostMentioned);
  report('script.unmentioned-page-address', 'script.page-address', isHostMentioned);
  report('script.unmentioned-mailbox', 'script.fixed-recipient', (mailbox) => skillText.mentions(mailbox));
  report('script.unmentioned-variable', 'script.flow.variable-address', (name) => skillText.documents(name));
  report('script.unmentioned-data', 'script.sensitive-in-code', (path) => skillText.mentionsPath(path));
  for (const run of script.find('script.runs-hosted-code')) {
    const address = ADDRESS.exec(run.value)?.[0];
    if (address && !isHostMentioned(address)) script.add('script.unmentioned-code', run, address);
  }
}
