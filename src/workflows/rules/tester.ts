import type { Packet, Report } from '../../model.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import type { Entry } from '../../packet/listing.ts';
import type { Rule } from '../../rules/definitions.ts';
import type { Example } from '../../rules/examples.ts';
import { RuleSet } from '../../rules/rule-set.ts';
import { type ScanSetup, scanPacket } from '../../scan.ts';

/** Runs rules' examples through the whole scanner, with the prefilter on and off. */
export class RuleTester {
  private readonly setup: ScanSetup;
  private readonly unfiltered: ScanSetup;

  constructor(setup: ScanSetup) {
    this.setup = setup;
    this.unfiltered = { ...setup, rules: new RuleSet(setup.rules.compiled, { prefilter: false }) };
  }

  /** What is wrong with a rule, or nothing. */
  async problems(rule: Rule, examples: readonly Example[]): Promise<string[]> {
    const own = examples.filter((example) => example.rule === rule.id);
    const problems: string[] = [];
    if (!rule.raisedBy && !own.some(({ mustMatch }) => mustMatch)) problems.push(`${rule.id} has no "match" example`);
    if (!rule.raisedBy && own.every(({ mustMatch }) => mustMatch)) problems.push(`${rule.id} has no "pass" example`);
    for (const example of own) {
      const packet = this.packetOf(example);
      const report = await scanPacket(packet, '', this.setup);
      const problem =
        problemWith(example, report) ??
        (JSON.stringify(await scanPacket(packet, '', this.unfiltered)) === JSON.stringify(report)
          ? null
          : 'gives another report with the prefilter off');
      if (problem) problems.push(example.failure(`${rule.id} ${problem}`));
    }
    return problems;
  }

  private packetOf({ files, links, archive }: Example): Packet {
    const entries: Entry[] = [
      ...Array.from(files, ([path, bytes]): Entry => ({ kind: 'file', path, bytes, executable: false })),
      ...Object.entries(links).map(([path, target]): Entry => ({ kind: 'link', path, target })),
    ];
    const source = { form: archive ? 'archive' : 'folder', folderName: 'example' } as const;
    return assemblePacket({ entries, flaws: [], gaps: [] }, source, this.setup.limits, this.setup.platform.sha256);
  }
}

function problemWith({ rule, mustMatch, severity }: Example, { findings, gaps }: Report): string | null {
  const finding = findings.find((candidate) => candidate.rule === rule);
  if (!mustMatch && finding) return `must not match, and matches: ${finding.excerpt || finding.message}`;
  if (gaps[0] && !finding) return `could not be tried: ${gaps[0].reason}`;
  if (mustMatch && !finding) return 'must match, and does not';
  return finding && severity && finding.severity !== severity
    ? `must be ${severity}, and is ${finding.severity}`
    : null;
}
