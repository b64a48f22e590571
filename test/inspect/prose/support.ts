import { skillMd } from '../../support/packets.ts';
import { scanFiles } from '../../support/scan.ts';

/** The findings of the rules for instructions, in a skill with this body. */
export async function findingsIn(body: string, overrides = {}) {
  const { findings, gaps } = await scanFiles({ 'SKILL.md': `${skillMd()}\n${body}\n` }, overrides);
  if (gaps.length > 0) throw new Error(gaps[0]?.reason);
  return findings.filter(({ rule }) => /^(?:instruction|acme)\./.test(rule));
}

export async function rulesIn(body: string, overrides = {}) {
  return (await findingsIn(body, overrides)).map(({ rule }) => rule.replace('instruction.', ''));
}
