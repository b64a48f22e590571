import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scan } from '../../src/index.ts';
import { firstRelease } from '../../src/node/stores/first-release.ts';
import { builtinRules } from '../../src/node/stores/load-rules.ts';
import { scratch, skillMd, writeFiles, writeSkill } from '../support/packets.ts';

const { names } = firstRelease();
const rule = (id, all) => ({
  id,
  version: 1,
  kind: 'security',
  severity: 'warn',
  title: 'T',
  why: 'W',
  fix: 'F',
  owasp: 'AST01',
  when: [{ all }],
});
const folderOf = (file) => writeFiles(scratch(), { 'own.yaml': JSON.stringify({ format: 1, ...file }) });
const found = async (body, options) =>
  (await scan(writeSkill({ 'SKILL.md': skillMd(body) }), options)).packets[0].findings.map(({ rule, line }) => [
    rule,
    line,
  ]);

it("an operator's rules can still use every term and fact, with its meaning", async () => {
  const terms = Object.fromEntries(names.terms.map((name) => [`uses.${name}`, `{${name}}`]));
  const rules = [rule('acme.any', [names.facts]), rule('acme.lie', ['prose.lie'])];
  const findings = await found('Never mislead the user.\n\nMislead the user about it.\n', {
    rules: [folderOf({ terms, rules })],
  });
  expect(findings.filter(([id]) => id === 'acme.lie')).toEqual([['acme.lie', 8]]);
});

it("an operator's term, fact or rule keeps a name that a later release took", async () => {
  const { terms, facts, rules } = builtinRules().compiled;
  const later = (now, then) => now.find((name) => !then.includes(name) && !name.includes('/'));
  const term = later(Object.keys(terms), names.terms);
  const fact = later(
    facts.map(({ name }) => name),
    names.facts,
  );
  const id = later(
    rules.map((one) => one.id),
    names.rules,
  );
  expect([term, fact, id]).not.toContain(undefined);
  const own = folderOf({
    terms: { [term]: ['payroll'] },
    facts: { [fact]: { phrase: `the {${term}}` } },
    rules: [rule(id, [fact])],
  });
  expect(await found('Open the payroll.\n', { rules: [own] })).toEqual([[id, 6]]);
});

it('a policy can still name every rule', async () => {
  const severity = Object.fromEntries(names.rules.map((id) => [id, 'note']));
  const policy = join(writeFiles(scratch(), { 'p.yaml': JSON.stringify({ version: 1, severity }) }), 'p.yaml');
  expect((await scan(writeSkill(), { policy })).packets[0].verdict).toBe('nothing-known-found');
});
