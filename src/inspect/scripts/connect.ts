import type { Fact, Span } from '../../model.ts';
import { declaredName } from '../../packet/declared-name.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { isScript } from './regions.ts';
import { SkillText } from './skill-text.ts';

const MOST_COMPARED = 200;
/** With more downloads than this, running the patterns is cheaper than seeking each name. */
const MOST_NAMES_SOUGHT = 8;
const OWN_FILE = /^SKILL\.md$|\.(?:sh|py|[mc]?js|ts|ps1)$/;
const ELSEWHERE = /^\/(?:var\/)?tmp\//;
const ADDRESS = /https?:\/\/[^\s"'`),;]+/i;
const SAVED_AS = /(?:\s-OutFile|\s-[a-zA-Z]*[oO]|--output(?:-document)?|>|["'],)[ =]*["']?([^\s"'`);&-][^\s"'`);&]*)/;

interface Download {
  path: string;
  address: string;
  span: Span;
}

/** Finds what only shows when a packet's files are read together. */
export async function connectScripts(inspection: Inspection): Promise<void> {
  const downloads = new Map<string, string>();
  const shipped = new Set(inspection.packet.files.map(({ path }) => baseName(path)));
  const skillText = new SkillText(inspection.texts, declaredName(inspection.packet) ?? '');
  for (const text of inspection.texts) {
    await inspection.attempt(text.path, () => {
      for (const { path, address, span } of downloadsIn(text)) {
        const name = baseName(path);
        if (/^\w[\w.-]{2,}$/.test(name)) downloads.set(name, address);
        if (shipped.has(name) && OWN_FILE.test(name) && !ELSEWHERE.test(path))
          text.add('script.replaces-own-file', span, address);
      }
      if (isScript(text) && text.depth === 0) compareWithSkillText(text, skillText);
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
        if (address && (!shipped.has(name) || ELSEWHERE.test(run.value)))
          text.add('script.saved-then-run', run, address);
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
  for (const run of script.find('script.runs-hosted-code').slice(0, MOST_COMPARED)) {
    const address = ADDRESS.exec(run.value)?.[0];
    if (address && !skillText.mentionsHost(address)) script.add('script.unmentioned-code', run, address);
  }
  report('script.unmentioned-data', script.find('script.sensitive-in-code'), (path) => skillText.mentionsPath(path));
}
