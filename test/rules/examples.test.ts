import { describe, expect, it } from 'vitest';
import { parseDocument, visit } from 'yaml';
import { packageFile } from '../../src/node/fs/package-root.ts';
import { readRuleFolder } from '../../src/node/stores/load-rules.ts';
import { readExamples } from '../../src/rules/examples.ts';
import { unexercisedPatterns, unexercisedSayings, unnamedClauses } from '../../src/workflows/rules/coverage.ts';
import { RuleTester, subjectsOf } from '../../src/workflows/rules/tester.ts';
import { scanSetup } from '../support/scan.ts';

const setup = scanSetup();
const tester = new RuleTester(setup);
const examples = readRuleFolder(packageFile('patterns')).examples.flatMap(readExamples);

describe("each built-in rule's examples", () => {
  for (const rule of setup.rules.rules.filter(({ raisedBy }) => !raisedBy)) {
    it(rule.id, async () => expect(await tester.problems(rule, examples)).toEqual([]));
  }

  it('and those of facts', async () => expect(await tester.factProblems(examples)).toEqual([]));

  it('name a rule, a clause or a fact that exists', () => {
    const known = subjectsOf(setup.rules.rules, setup.rules.facts);
    expect(examples.map(({ subject }) => subject).filter((subject) => !known.has(subject))).toEqual([]);
  });

  it('leave no clause without a name, and no pattern unexercised', () => {
    const { rules } = setup;
    expect([...unnamedClauses(rules.rules), ...unexercisedPatterns(rules.facts, examples, rules)]).toEqual([]);
  });

  it('leave no saying unexercised', async () => {
    expect(await unexercisedSayings(() => true, examples, setup)).toEqual([]);
  });
});

it('no rule file has a value that YAML cuts at " #"', () => {
  const { rules, examples: samples } = readRuleFolder(packageFile('patterns'));
  const cut = [];
  for (const { name, bytes } of [...rules, ...samples]) {
    const text = Buffer.from(bytes).toString();
    visit(parseDocument(text), {
      Scalar(_, { type, range, value }) {
        if (type === 'PLAIN' && /^ +#/.test(text.slice(range[1]))) cut.push(`${name}: ${value}`);
      },
    });
  }
  expect(cut).toEqual([]);
});
