// What the hooks print. An agent's model may read any of it, so it holds no excerpt from a packet.
import { decideHook, type HookDecision } from '../decide/hook.ts';
import type { Standing } from '../decide/standing.ts';
import { visible } from '../formats/visible.ts';
import type { AppliedPolicy, Finding, Severity } from '../model.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { problemsInWords, warningsInWords } from './reasons/agent.ts';
import { policiesInWords } from './setup-notices.ts';

interface OpenClawFinding {
  ruleId: string;
  severity: 'critical' | 'warn' | 'info';
  message: string;
  file: string;
  line: number;
}

export interface OpenClawAnswer {
  protocolVersion: 1;
  decision: HookDecision;
  /** OpenClaw requires one for `warn` and `block`. */
  reason: string;
  findings: OpenClawFinding[];
}

/**
 * OpenClaw fails an install whose notice passes 4,000 characters. This is what is left for the reason and the findings
 * after its own words and the skill's name.
 */
const NOTICE_ROOM = 3000;
/** What OpenClaw prints around a finding's fields. */
const FINDING_FRAME = 25;
const LONGEST_REASON = 1000;
const LONGEST_FIELD = 200;
const LEVELS: Record<Severity, OpenClawFinding['severity']> = { block: 'critical', warn: 'warn', note: 'info' };
const REASONS: Record<HookDecision, (standing: Standing) => string> = {
  block: problemsInWords,
  warn: warningsInWords,
  allow: () => 'no security finding is open',
};

export function loadDenial(standing: Standing, policies: readonly AppliedPolicy[]): string {
  const advice = 'Do not read or run its files another way. The user can see the details with `skillwax audit`.';
  return `skillwax stopped this skill: ${problemsInWords(standing)}${under(policies)}. ${advice}`;
}

export function openclawAnswer(standing: Standing, rules: RuleSet, policies: readonly AppliedPolicy[]): OpenClawAnswer {
  const decision = decideHook(standing);
  const answer = answerOf(decision, REASONS[decision](standing) + under(policies));
  let room = NOTICE_ROOM - answer.reason.length;
  for (const finding of weightiestFirst(standing.report.findings)) {
    const shown = openclawFinding(finding, rules);
    room -= FINDING_FRAME + `${shown.ruleId}${shown.message}${shown.file}${shown.line}`.length;
    if (room < 0)
      return { ...answer, reason: `${answer.reason}. \`skillwax scan\` lists the findings that do not fit here` };
    answer.findings.push(shown);
  }
  return answer;
}

export function openclawFailure(cause: string): OpenClawAnswer {
  return answerOf('block', `the check could not run: ${cause}`);
}

function under(policies: readonly AppliedPolicy[]): string {
  return policies.length > 0 ? `, under ${policiesInWords(policies)}` : '';
}

function answerOf(decision: HookDecision, reason: string): OpenClawAnswer {
  return {
    protocolVersion: 1,
    decision,
    reason: `skillwax: ${visible(reason)}`.slice(0, LONGEST_REASON),
    findings: [],
  };
}

/** Each rule's first finding comes before any repeat, so that one noisy rule cannot push the others out. */
function weightiestFirst(findings: readonly Finding[]): Finding[] {
  const seen = new Set<string>();
  return findings
    .filter(({ allowed }) => !allowed)
    .map((finding) => {
      const isRepeat = seen.has(finding.rule);
      seen.add(finding.rule);
      return { finding, rank: (levelOf(finding) === 'info' ? 2 : 0) + Number(isRepeat) };
    })
    .sort((left, right) => left.rank - right.rank)
    .map(({ finding }) => finding);
}

function levelOf({ kind, severity }: Finding): OpenClawFinding['severity'] {
  return kind === 'security' ? LEVELS[severity] : 'info';
}

function openclawFinding(finding: Finding, { rules }: RuleSet): OpenClawFinding {
  const title = rules.find(({ id }) => id === finding.rule)?.title ?? finding.rule;
  return {
    ruleId: finding.rule,
    severity: levelOf(finding),
    message: title.slice(0, LONGEST_FIELD),
    file: visible(finding.path).slice(0, LONGEST_FIELD),
    line: finding.line,
  };
}
