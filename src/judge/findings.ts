import { visible } from '../formats/visible.ts';
import type { Fact, Finding, Location, RelatedPlace, Severity } from '../model.ts';
import type { Clause, Rule } from '../rules/definitions.ts';
import type { Evidence } from '../rules/evidence.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { type Combination, eachCombination, findAny } from './clauses.ts';
import { excerptOf, quote } from './excerpt.ts';
import { fullTextOf } from './full-text.ts';
import { maskSecrets, starred } from './secrets.ts';
import { SEVERITY_RANK } from './verdict.ts';

/** For each rule and file. The rest are counted. */
const MOST_LISTED = 10;
/** Past this many, those that can no longer be listed are dropped, and only counted. */
const MOST_KEPT = 1000;
const LONGEST_VALUE = 300;

interface Candidate {
  rule: Rule;
  clause: Clause;
  facts: Combination;
  severity: Severity;
  location: Location;
}

/** The candidates of one rule in one file: one a line, or one for each fact about the whole file. */
interface Tally {
  keys: Set<number | string>;
  kept: Map<number | string, Candidate>;
}

/** Applies every rule to every text. `failed` hears of a text that could not be judged to the end. */
export function judge(
  texts: readonly Evidence[],
  rules: RuleSet,
  failed: (path: string, error: unknown) => void,
): Finding[] {
  const tallies = new Map<string, Tally>();
  const elsewhere = packetWideSearch(texts, failed);
  for (const text of texts) {
    for (const { rule, clause } of text.clauses()) {
      try {
        eachCombination(clause, text, elsewhere, (facts) => {
          const severity = severityOf(rule, clause, text, facts[0]);
          record(tallies, { rule, clause, facts, severity, location: text.locate(facts[0]) });
        });
      } catch (error) {
        failed(text.path, error);
      }
    }
    text.release();
  }
  return [...tallies.values()].flatMap((tally) => listed(tally, rules));
}

function packetWideSearch(
  texts: readonly Evidence[],
  failed: (path: string, error: unknown) => void,
): (group: readonly number[]) => Fact | undefined {
  const answers = new Map<readonly number[], Fact | undefined>();
  const search = (group: readonly number[]): Fact | undefined => {
    for (const text of texts) {
      try {
        const [fact] = findAny(group, text);
        if (fact) return fact;
      } catch (error) {
        failed(text.path, error);
      }
    }
    return undefined;
  };
  return (group) => {
    if (!answers.has(group)) answers.set(group, search(group));
    return answers.get(group);
  };
}

/** Context lowers nothing that runs by itself, and never makes a note of what it also raises. */
function severityOf(rule: Rule, clause: Clause, text: Evidence, { start }: Fact): Severity {
  const isIn = (places: Rule['raiseIn']): boolean => places.some((place) => text.isIn(place, start));
  const isRaised = isIn(rule.raiseIn);
  if (!isRaised && isIn(rule.noteIn) && !text.isIn('auto-run', start)) return 'note';
  const severity = isRaised ? 'block' : (clause.severity ?? rule.severity);
  return severity === 'block' && isIn(rule.lowerIn) && !text.isIn('auto-run', start) ? 'warn' : severity;
}

function record(tallies: Map<string, Tally>, candidate: Candidate): void {
  const { rule, location, facts, severity } = candidate;
  const file = `${rule.id}\0${location.path}\0${location.sha256}`;
  const tally: Tally = tallies.get(file) ?? { keys: new Set(), kept: new Map() };
  tallies.set(file, tally);
  const key = location.content === '' ? facts[0].value : location.line;
  const known = tally.kept.get(key);
  tally.keys.add(key);
  if (!known || SEVERITY_RANK[severity] < SEVERITY_RANK[known.severity]) tally.kept.set(key, candidate);
  if (tally.kept.size > MOST_KEPT) tally.kept = new Map(gravest(tally));
}

function gravest({ kept }: Tally): [number | string, Candidate][] {
  return [...kept]
    .sort(
      ([, left], [, right]) =>
        SEVERITY_RANK[left.severity] - SEVERITY_RANK[right.severity] || left.location.line - right.location.line,
    )
    .slice(0, MOST_LISTED);
}

function listed(tally: Tally, rules: RuleSet): Finding[] {
  const findings = gravest(tally).map(([, candidate]) => findingOf(candidate, rules));
  const last = findings.at(-1);
  if (last && tally.keys.size > findings.length) last.more = tally.keys.size - findings.length;
  return findings;
}

function findingOf(candidate: Candidate, rules: RuleSet): Finding {
  const { rule, clause, facts, severity, location } = candidate;
  const { path, line, column, sha256, content, span, decoded } = location;
  const isSecret = isSecretFact(facts[0], rules);
  const { excerpt, highlight } = excerptOf(content, span, rules, isSecret);
  const inside = decoded && excerptOf(decoded.content, decoded.span, rules, isSecret).excerpt.trim();
  const fullText = !facts.some((fact) => isSecretFact(fact, rules)) && fullTextOf(facts, location, rules);
  const related = relatedPlaces(facts, rules);
  return {
    rule: rule.id,
    ...(clause.name && { clause: clause.name }),
    kind: rule.kind,
    severity,
    path,
    line,
    column,
    message: messageFor(candidate, rules) + (inside ? ` (in ${decoded.how}: ${inside})` : ''),
    excerpt,
    fix: facts[0].fix ? visible(maskSecrets(facts[0].fix, rules)) : rule.fix,
    allowed: null,
    highlight,
    ...(inside && { decoded: { how: decoded.how, text: inside } }),
    ...(fullText && { fullText }),
    ...(related.length > 0 && { related }),
    sha256,
  };
}

function relatedPlaces(facts: Combination, rules: RuleSet): RelatedPlace[] {
  return facts
    .flatMap(({ related = [] }) => related)
    .map(({ label, location: { path, line, column, content, span } }) => ({
      label: quote(label, rules),
      path,
      line,
      column,
      ...excerptOf(content, span, rules),
    }));
}

function isSecretFact({ name }: Fact, rules: RuleSet): boolean {
  return rules.facts[rules.factIndex(name)]?.secret === true;
}

function messageFor({ rule, clause, facts }: Candidate, rules: RuleSet): string {
  return (clause.message ?? rule.message ?? rule.title).replace(/\{(\d)\}/g, (_, position: string) => {
    const fact = facts[Number(position) - 1];
    return fact ? quote(isSecretFact(fact, rules) ? starred(fact.value) : fact.value, rules, LONGEST_VALUE) : '';
  });
}

/** A finding of a rule marked `raised-by`, which no fact leads to. `message` and `fix` may hold packet text. */
export function raisedFinding(
  rules: RuleSet,
  id: string,
  at: Pick<Finding, 'path' | 'sha256'> & Partial<Pick<Finding, 'line' | 'column' | 'message' | 'fix' | 'severity'>>,
): Finding {
  const rule = rules.rule(id);
  if (!rule) throw new Error(`no rule file defines the rule ${id}`);
  const { path, sha256, line = 1, column = 1, message = rule.title, fix = rule.fix, severity = rule.severity } = at;
  const shown = (text: string): string => visible(maskSecrets(text, rules));
  return {
    rule: id,
    kind: rule.kind,
    severity,
    path,
    line,
    column,
    message: shown(message),
    excerpt: '',
    fix: shown(fix),
    allowed: null,
    sha256,
  };
}
