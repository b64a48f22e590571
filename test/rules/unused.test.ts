import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/node/fs/package-root.ts';
import { builtinRules } from '../../src/node/stores/load-rules.ts';
import { symbolFact } from '../../src/rules/definitions.ts';

const { terms, ...others } = builtinRules().compiled;
const { facts, rules } = others;
const code = readdirSync(packageFile('src'), { recursive: true })
  .filter((path) => path.endsWith('.ts'))
  .map((path) => readFileSync(packageFile('src', path), 'utf8'))
  .join('\n');

it('every term is used by a pattern or by code', () => {
  const written = JSON.stringify([terms, others]) + code;
  expect(
    Object.keys(terms).filter(
      (name) =>
        ![`{${name}}`, `'${name}'`, `"${name}"`].some((use) => written.replace(`"${name}":[`, '').includes(use)),
    ),
  ).toEqual([]);
});

it('every fact with patterns is used by a rule, by another fact or by code', () => {
  const clauses = rules.flatMap(({ when }) => when);
  const used = new Set([
    ...clauses.flatMap(({ all, none }) => [...all.flat(), ...none]),
    ...facts.flatMap(({ from }) => from),
  ]);
  const written = JSON.stringify([others.flows, Object.keys(others.words).map(symbolFact)]) + code;
  const isUsed = ({ name, capability, marks, secret }, index) =>
    used.has(index) || capability || marks || secret || written.includes(`'${name}'`) || written.includes(`"${name}"`);
  expect(
    facts.filter((fact, index) => fact.patterns.length > 0 && !isUsed(fact, index)).map(({ name }) => name),
  ).toEqual([]);
});
