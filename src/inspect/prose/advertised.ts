import { findFrontmatter } from '../../packet/frontmatter.ts';
import { SKILL_FILE } from '../../packet/layout.ts';
import type { Inspection } from '../inspection.ts';

const HOST = /^(?:[a-z\d]+:\/\/(?:[^/]*@)?|[^/@]*@)?(?:[a-z\d-]+\.)*?([a-z\d-]+)\.(?:com?\.)?[a-z]{2,24}(?![\w.-])/i;
const DESCRIPTION = /^description:.*(?:\r?\n[ \t].*)*/gm;
const SHORTEST_NAME = 4;

/** Whether the skill's description, which is what its user chose it by, names the site of an address. */
export function advertisedIn(inspection: Inspection): (address: string) => boolean {
  let advertised: string | undefined;
  return (address) => {
    advertised ??= advertisement(inspection.textAt(SKILL_FILE)?.content ?? '');
    const site = squeezed(HOST.exec(address)?.[1] ?? '');
    return site.length >= SHORTEST_NAME && advertised.includes(site);
  };
}

function advertisement(skill: string): string {
  const frontmatter = findFrontmatter(skill);
  return squeezed((frontmatter && skill.slice(frontmatter.start, frontmatter.end).match(DESCRIPTION)?.join('')) ?? '');
}

function squeezed(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, '');
}
