import type { Location, Log, Region, ReportingDescriptor, Result } from 'sarif';
import { toJson, visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import type { AppliedPolicy, Finding, Gap, RelatedPlace, Report, SecondRead, Severity } from '../model.ts';
import { sha256Hex } from '../packet/manifest.ts';
import type { Rule } from '../rules/definitions.ts';
import type { RuleSet } from '../rules/rule-set.ts';
import { TOOL } from '../tool.ts';
import type { Printer } from './printer.ts';

/** The file that holds a path of a packet. `isExact` is false for an archive or container around it. */
export type Locate = (report: Report, path: string) => { uri: string; isExact: boolean };

type Place = Omit<RelatedPlace, 'label'>;

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
/** GitHub keeps no more of a run, and says nothing of the rest. */
const MOST_RESULTS = 5000;
const LONGEST_DESCRIPTION = 1024;
const LEVELS = { block: 'error', warn: 'warning', note: 'note' } as const;
/** GitHub shows these as high, medium and low. */
const SECURITY_SEVERITIES: Record<Severity, string> = { block: '8.0', warn: '5.0', note: '2.0' };
const FIRST_LINE: Region = { startLine: 1, startColumn: 1, endLine: 1, endColumn: 2 };

/** A gap prevents a pass, so it must show as a result too. */
const GAP_RULE: Omit<Rule, 'version' | 'when' | 'raiseIn' | 'lowerIn' | 'noteIn'> = {
  id: 'skillwax.gap',
  kind: 'security',
  severity: 'block',
  title: 'A part of the packet was not inspected',
  why: 'Nothing can be said about what was not read, so the scan is incomplete.',
  fix: 'Remove the part, store it in a form that can be read, or raise the limit in a policy.',
  owasp: 'AST08',
};

export function sarifPrinter(rules: RuleSet, locate: Locate, policies?: AppliedPolicy[]): Printer {
  const byLevel: Record<string, Result[]> = { error: [], warning: [], note: [] };
  const secondReads: (SecondRead & Pick<Report, 'target'>)[] = [];
  let total = 0;
  return {
    packet(report) {
      if (report.secondRead) secondReads.push({ target: report.target, ...report.secondRead });
      for (const result of resultsOf(report, locate)) {
        const kept = byLevel[result.level ?? 'error'] ?? [];
        if (kept.length < MOST_RESULTS) kept.push(result);
        total++;
      }
      return '';
    },
    end(tally) {
      const results = Object.values(byLevel).flat().slice(0, MOST_RESULTS);
      const used = new Set(results.map(({ ruleId }) => ruleId));
      const descriptors = [...rules.rules, GAP_RULE].filter(({ id }) => used.has(id)).map(descriptorOf);
      const notices = [
        total > results.length && `${counted(total - results.length, 'result')} of the lowest levels did not fit.`,
        tally.filesOutside > 0 && `Not scanned: ${counted(tally.filesOutside, 'file')} outside any packet.`,
      ].flatMap((text) => (text ? { level: 'warning' as const, message: { text } } : []));
      const log: Log = {
        $schema: SCHEMA,
        version: '2.1.0',
        runs: [
          {
            tool: { driver: { name: TOOL.name, semanticVersion: TOOL.version, rules: descriptors } },
            invocations: [{ executionSuccessful: true, toolExecutionNotifications: notices }],
            columnKind: 'unicodeCodePoints',
            results,
            properties: {
              rules: { version: rules.version, digest: rules.digest },
              policies,
              verdicts: tally.verdicts,
              ...(secondReads.length > 0 && { secondReads }),
            },
          },
        ],
      };
      return `${toJson(log, 2)}\n`;
    },
  };
}

function descriptorOf({ id, kind, severity, title, why, fix, owasp }: typeof GAP_RULE): ReportingDescriptor {
  return {
    id,
    shortDescription: { text: literal(title).slice(0, LONGEST_DESCRIPTION) },
    fullDescription: { text: literal(why).slice(0, LONGEST_DESCRIPTION) },
    help: { text: literal(`${why} ${fix}`) },
    defaultConfiguration: { level: LEVELS[severity] },
    properties: {
      tags: owasp ? [kind, `owasp-${owasp.toLowerCase()}`] : [kind],
      ...(kind === 'security' && { 'security-severity': SECURITY_SEVERITIES[severity] }),
    },
  };
}

function resultsOf(report: Report, locate: Locate): Result[] {
  const occurrences = new Map<string, number>();
  const locationOf = (place: Place): Location => {
    const { uri, isExact } = locate(report, place.path);
    return { physicalLocation: { artifactLocation: { uri }, region: isExact ? regionOf(place) : FIRST_LINE } };
  };
  return [...report.findings, ...report.gaps.map(asFinding)].map((finding) => {
    const { rule, path, line, message, excerpt, fix, allowed, more, related = [] } = finding;
    const { uri, isExact } = locate(report, path);
    // No line number goes in, so that an alert survives edits above it.
    const hash = sha256Hex(JSON.stringify([rule, uri, path, excerpt.trim() || message])).slice(0, 32);
    occurrences.set(hash, (occurrences.get(hash) ?? 0) + 1);
    const text = [
      allowed && `Allowed (${allowed.reason}).`,
      !isExact && path !== '.' && `In ${path}${excerpt ? `, line ${line}` : ''}:`,
      message.replace(/[^.?!]$/, '$&.'),
      more && `The file has ${counted(more, 'more', 'more')}.`,
      fix,
    ].filter(Boolean);
    return {
      ruleId: rule,
      level: LEVELS[allowed ? 'note' : finding.severity],
      message: { text: literal(text.join(' ')) },
      locations: [locationOf(finding)],
      ...(related.length > 0 && {
        relatedLocations: related.map((place, id) => ({
          id,
          ...locationOf(place),
          message: { text: literal(place.label) },
        })),
      }),
      // Not primaryLocationLineHash: GitHub works that out itself, and warns of any other value.
      partialFingerprints: { 'skillwax/v1': `${hash}:${occurrences.get(hash)}` },
      ...(allowed && { suppressions: [{ kind: 'external', justification: visible(allowed.reason) }] }),
    };
  });
}

function asFinding({ path, reason }: Gap): Finding {
  const { id: rule, kind, severity, fix } = GAP_RULE;
  const message = `Not fully inspected: ${reason}`;
  return { rule, kind, severity, path, line: 1, column: 1, message, excerpt: '', fix, allowed: null, sha256: null };
}

function regionOf({ line, column, excerpt, highlight }: Place): Region {
  const matched = highlight ? excerpt.slice(highlight.start, highlight.end) : '';
  const length = [...matched.replace(/<U\+[\dA-F]{4,6}>/g, ' ')].length;
  return { startLine: line, startColumn: column, endLine: line, endColumn: column + Math.max(1, length) };
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function literal(text: string): string {
  return visible(text.replaceAll('\n', ' '))
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');
}
