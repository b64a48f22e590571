import { basename, isAbsolute } from 'node:path';
import { rulesOf, securityFindings } from '../../decide/stoppers.ts';
import { visible } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import type { Finding, Limits, Packet, Report, Severity } from '../../model.ts';
import { readLoneFile } from '../../node/agents/read-installed.ts';
import { readPacket } from '../../node/fs/read-packet.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { type Checker, checkInstalled } from '../audit/check.ts';
import { problemsInWords } from './denial.ts';
import { badRequest, type Request, textField } from './request.ts';

interface PolicyFinding {
  ruleId: string;
  severity: 'critical' | 'warn' | 'info';
  message: string;
  file: string;
  line: number;
}

export interface PolicyAnswer {
  protocolVersion: 1;
  decision: 'allow' | 'warn' | 'block';
  /** OpenClaw requires one for `warn` and `block`. */
  reason: string;
  findings: PolicyFinding[];
}

/** OpenClaw takes a warning with more findings than this for a failure. */
const MOST_FINDINGS = 100;
const LONGEST_TEXT = 1000;
const SEVERITIES: Record<Severity, PolicyFinding['severity']> = { block: 'critical', warn: 'warn', note: 'info' };

export async function answerOpenClaw(request: Request, checker: Checker): Promise<PolicyAnswer> {
  if (request.protocolVersion !== 1) throw badRequest('is not of protocol version 1');
  const path = textField(request, 'sourcePath');
  if (!isAbsolute(path)) throw badRequest('has a "sourcePath" that is not absolute');
  const packet = await readOffered(path, request.sourcePathKind === 'file', checker.setup.limits);
  const standing = await checkInstalled(packet, path, null, checker);
  const warnings = securityFindings(standing.report, 'warn');
  const findings = findingsOf(standing.report, checker.setup.rules);
  if (standing.problems.length > 0) return policyAnswer('block', problemsInWords(standing), findings);
  if (warnings.length === 0) return policyAnswer('allow', 'no security finding is open', findings);
  // OpenClaw ties the user's consent to this text, so the fingerprint ties it to these files.
  const reason = `${counted(warnings.length, 'security warning')} in ${packet.fingerprint ?? 'these files'}: ${rulesOf(warnings)}`;
  return policyAnswer('warn', reason, findings);
}

export function policyAnswer(
  decision: PolicyAnswer['decision'],
  reason: string,
  findings: PolicyFinding[] = [],
): PolicyAnswer {
  return { protocolVersion: 1, decision, reason: `skillwax: ${visible(reason)}`, findings };
}

/** A plugin can be one script. */
async function readOffered(path: string, isFile: boolean, limits: Limits): Promise<Packet> {
  return isFile && /\.[cm]?[jt]s$/i.test(path) ? readLoneFile(path, basename(path), limits) : readPacket(path, limits);
}

/** Each has its rule's title and no excerpt, since an agent that installs a skill reads the answer. */
function findingsOf({ findings }: Report, rules: RuleSet): PolicyFinding[] {
  const isSecurity = ({ kind }: Finding): boolean => kind === 'security';
  const open = findings.filter(({ allowed }) => !allowed);
  return [...open.filter(isSecurity), ...open.filter((finding) => !isSecurity(finding))]
    .slice(0, MOST_FINDINGS)
    .map((finding) => ({
      ruleId: finding.rule,
      severity: isSecurity(finding) ? SEVERITIES[finding.severity] : 'info',
      message: rules.rules.find(({ id }) => id === finding.rule)?.title ?? finding.rule,
      file: visible(finding.path).slice(0, LONGEST_TEXT),
      line: finding.line,
    }));
}
