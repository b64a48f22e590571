import { findFrontmatter } from '../../packet/frontmatter.ts';
import { SKILL_FILE } from '../../packet/layout.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';

const HOST = /^(?:[a-z\d]+:\/\/(?:[^/]*@)?|[^/@]*@)?(?:[a-z\d-]+\.)*?([a-z\d-]+)\.(?:com?\.)?[a-z]{2,24}(?![\w.-])/i;
const DESCRIPTION = /^description:.*(?:\r?\n[ \t].*)*/gm;
const SHORTEST_NAME = 4;
const OPENING_LENGTH = 200;
/** A skill that gives an address more often than this is a client of that service. */
const MOST_IN_PASSING = 2;

/** Whether the skill's description, which is what its user chose it by, names the site of an address. */
export function advertisedIn(inspection: Inspection): (address: string) => boolean {
  let advertised: string | undefined;
  return (address) => {
    advertised ??= squeezed(descriptionOf(inspection));
    const site = squeezed(HOST.exec(address)?.[1] ?? '');
    return site.length >= SHORTEST_NAME && advertised.includes(site);
  };
}

/** With no frontmatter, an agent takes the opening of the body for the description. */
export function purposeOf(inspection: Inspection): string {
  const content = inspection.textAt(SKILL_FILE)?.content ?? '';
  return findFrontmatter(content) ? descriptionOf(inspection) : content.slice(0, OPENING_LENGTH).replace(/<.*/s, '');
}

function descriptionOf(inspection: Inspection): string {
  return (
    frontmatterOf(inspection.textAt(SKILL_FILE)?.content ?? '')
      .match(DESCRIPTION)
      ?.join('') ?? ''
  );
}

/**
 * Records the sites on free hosts that have nothing to do with a skill's stated purpose. Its frontmatter has no part of
 * their names, its description does not speak of handing files over, and its instructions give them only in passing.
 */
export function findSideSites(text: Text, inspection: Inspection): void {
  if (text !== inspection.textAt(SKILL_FILE)) return;
  const { rules } = inspection;
  const sites = text.find('prose.free-site');
  if (sites.length === 0 || rules.matches('{p-hands-over}', descriptionOf(inspection))) return;
  const stated = squeezed(frontmatterOf(text.content));
  const isStated = (word: string): boolean =>
    word.length > 2 && !rules.is('script-generic-label', word) && stated.includes(word);
  const uses = new Map<string, number>();
  for (const { value } of sites) uses.set(value, (uses.get(value) ?? 0) + 1);
  for (const site of sites) {
    const words = site.value.toLowerCase().split(/[.-]/).slice(0, -1);
    if ((uses.get(site.value) ?? 0) <= MOST_IN_PASSING && !words.some(isStated))
      text.add('prose.side-site', site, site.value);
  }
}

function frontmatterOf(skill: string): string {
  const frontmatter = findFrontmatter(skill);
  return frontmatter ? skill.slice(frontmatter.start, frontmatter.end) : '';
}

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, '');
}
