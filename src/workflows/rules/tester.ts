import { SEVERITY_RANK } from '../../judge/verdict.ts';
import type { Report } from '../../model.ts';
import type { FactDefinition, Rule } from '../../rules/definitions.ts';
import type { Example } from '../../rules/examples.ts';
import { RuleSet } from '../../rules/rule-set.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';
import { packetOf } from './example-packet.ts';
import { evidenceOf, placesOfClause } from './example-scan.ts';

export const FACT_PREFIX = 'fact:';

/** Every key under which examples can be written. */
export function subjectsOf(rules: readonly Rule[], facts: readonly FactDefinition[]): Set<string> {
  return new Set([
    ...rules.flatMap(({ id, when }) => [id, ...when.flatMap(({ name }) => (name ? `${id}/${name}` : []))]),
    ...facts.map(({ name }) => FACT_PREFIX + name),
  ]);
}

/** Runs examples through the whole scanner, with the prefilter on and off. */
export class RuleTester {
  private readonly setup: ScanSetup;
  private readonly unfiltered: ScanSetup;

  constructor(setup: ScanSetup) {
    this.setup = setup;
    this.unfiltered = { ...setup, rules: new RuleSet(setup.rules.compiled, { prefilter: false }) };
  }

  /** What is wrong with a rule, or nothing. */
  async problems(rule: Rule, examples: readonly Example[]): Promise<string[]> {
    const own = examples.filter(({ subject }) => subject.split('/')[0] === rule.id);
    const problems = rule.raisedBy ? [] : missingKinds(rule.id, own);
    for (const example of own) {
      const problem = await this.problemWith(rule, example);
      if (problem) problems.push(example.failure(`${example.subject} ${problem}`));
    }
    if (rule.when.length > 1) problems.push(...(await this.clauseProblems(rule, own)));
    return problems;
  }

  async factProblems(examples: readonly Example[]): Promise<string[]> {
    const problems: string[] = [];
    for (const example of examples.filter(({ subject }) => subject.startsWith(FACT_PREFIX))) {
      const fact = this.setup.rules.factIndex(example.subject.slice(FACT_PREFIX.length));
      const texts = await evidenceOf(await packetOf(example, this.setup), this.setup);
      if (texts.some((text) => text.find(fact).length > 0) === example.mustMatch) continue;
      const problem = example.mustMatch ? 'must be found, and is not' : 'must not be found, and is';
      problems.push(example.failure(`${example.subject} ${problem}`));
    }
    return problems;
  }

  private async problemWith(rule: Rule, example: Example): Promise<string | null> {
    const packet = await packetOf(example, this.setup);
    const report = await scanPacket(packet, '', this.setup);
    const problem = problemIn(report, rule, example);
    if (problem) return problem;
    const unfiltered = await scanPacket(packet, '', this.unfiltered);
    return JSON.stringify(unfiltered) === JSON.stringify(report) ? null : 'gives another report with the prefilter off';
  }

  /** A named clause earns its place with an example that no other clause of its severity or a graver one catches. */
  private async clauseProblems(rule: Rule, examples: readonly Example[]): Promise<string[]> {
    const problems: string[] = [];
    for (const clause of rule.when.filter(({ name }) => name)) {
      const subject = `${rule.id}/${clause.name}`;
      const own = examples.filter((example) => example.subject === subject);
      const rank = SEVERITY_RANK[clause.severity ?? rule.severity];
      const rivals = rule.when.filter(
        (other) => other !== clause && SEVERITY_RANK[other.severity ?? rule.severity] <= rank,
      );
      const overlaps: string[][] = [];
      problems.push(...missingKinds(subject, own));
      for (const example of own.filter(({ mustMatch }) => mustMatch)) {
        const texts = await evidenceOf(await packetOf(example, this.setup), this.setup);
        if (placesOfClause(clause, texts).length === 0) problems.push(example.failure(`${subject} does not catch it`));
        const others = rivals.filter((other) => placesOfClause(other, texts).length > 0);
        overlaps.push(others.map(({ name }) => name ?? 'an unnamed clause'));
      }
      if (overlaps.length > 0 && overlaps.every((others) => others.length > 0)) {
        problems.push(
          `${subject} has no example that only it catches: see ${[...new Set(overlaps.flat())].join(', ')}`,
        );
      }
    }
    return problems;
  }
}

function missingKinds(subject: string, examples: readonly Example[]): string[] {
  return [
    ...(examples.some(({ mustMatch }) => mustMatch) ? [] : [`${subject} has no "match" example`]),
    ...(examples.some(({ mustMatch }) => !mustMatch) ? [] : [`${subject} has no "pass" example`]),
  ];
}

function problemIn({ findings, gaps }: Report, { id }: Rule, { mustMatch, severity }: Example): string | null {
  const finding = findings.find(({ rule }) => rule === id);
  if (!mustMatch && finding) return `must not match, and matches: ${finding.excerpt || finding.message}`;
  if (gaps[0] && !finding) return `could not be tried: ${gaps[0].reason}`;
  if (mustMatch && !finding) return 'must match, and does not';
  return finding && severity && finding.severity !== severity
    ? `must be ${severity}, and is ${finding.severity}`
    : null;
}
