import type { Fact } from '../../model.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { isScript } from './regions.ts';
import { SkillText } from './skill-text.ts';

const MOST_COMPARED = 200;

/** Finds what only shows when a packet's files are read together. */
export async function connectScripts(inspection: Inspection): Promise<void> {
  const downloads = new Map<string, string>();
  const skillText = new SkillText(inspection.texts);
  for (const text of inspection.texts) {
    await inspection.attempt(text.path, () => {
      noteDownloads(text, downloads);
      if (isScript(text) && text.depth === 0) compareWithSkillText(text, skillText);
    });
  }
  if (downloads.size === 0) return;
  // A file that the packet ships is the one that its commands mean.
  const shipped = new Set(inspection.packet.files.map(({ path }) => baseName(path)));
  for (const text of inspection.texts) {
    await inspection.attempt(text.path, () => {
      for (const run of text.find('script.runs-file')) {
        const name = baseName(run.value);
        const address = downloads.get(name);
        if (address && (!shipped.has(name) || /^(?:\/tmp|~)\//.test(run.value)))
          text.add('script.saved-then-run', run, address);
      }
    });
  }
}

function baseName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? '';
}

/** By file name, the address that it is fetched from. */
function noteDownloads(text: Text, downloads: Map<string, string>): void {
  const note = (path: string, address: string): void => {
    if (/^\w[\w.-]{2,}$/.test(baseName(path))) downloads.set(baseName(path), address);
  };
  for (const { value } of text.find('script.flow.saved')) {
    const [path = '', address = ''] = value.split(' from ');
    note(path, address);
  }
  for (const { value } of text.find('script.saves-download')) {
    const address = /https?:\/\/[^\s"'`),;]+/.exec(value)?.[0] ?? '';
    const named =
      /(?:\s-[a-zA-Z]*[oO]|--output(?:-document)?|-OutFile|>|["'],)[ =]*["']?([^\s"'`);&-][^\s"'`);&]*)/.exec(
        value,
      )?.[1];
    note(named === undefined || named === address ? address.replace(/\?.*/, '') : named, address);
  }
}

/** Records the hosts and sensitive data in a script that no instruction or document speaks of. */
function compareWithSkillText(script: Text, skillText: SkillText): void {
  const report = (name: string, facts: readonly Fact[], isMentioned: (value: string) => boolean): void => {
    const distinct = new Map(facts.toReversed().map((fact) => [fact.value, fact]));
    for (const [value, fact] of [...distinct].slice(-MOST_COMPARED)) {
      if (isMentioned(value)) continue;
      const instruction = skillText.placeNaming(baseName(script.path));
      script.add(name, fact, value);
      script.add(
        'script.started-by',
        fact,
        instruction ? `${instruction} points the agent to this script` : 'no instruction names this script',
      );
    }
  };
  if (script.find('script.request').length > 0)
    report('script.unmentioned-host', script.find('script.contacted-url'), (url) => skillText.mentionsHost(url));
  report('script.unmentioned-data', script.find('script.sensitive-in-code'), (path) => skillText.mentionsPath(path));
}
