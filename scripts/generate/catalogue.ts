import { describeRule } from '../../src/report/rules.ts';
import type { CompiledRules } from '../../src/rules/definitions.ts';

const INTRODUCTION = `A \`block\` has no known honest use, or makes strict readers refuse the file. A \`warn\` has honest uses, and a person should
look. A \`note\` leaves the verdict as it is. Where several are listed, the combination and its place decide. The ids
AST01 to AST10 are those of the OWASP Agentic Skills Top 10. \`npm run generate\` writes this page from
[\`patterns/\`](../patterns); to add your own, see [Writing a rule](writing-rules.md).`;

/** Angle brackets outside code would be read as HTML. */
function prose(text: string): string {
  return text.replace(/`[^`]*`|</g, (part) => (part === '<' ? '&lt;' : part));
}

export function cataloguePage({ rules, version }: CompiledRules): string {
  const described = rules.toSorted((left, right) => (left.id < right.id ? -1 : 1)).map(describeRule);
  const sections = described.map(
    ({ id, title, kind, severities, owasp, version: ruleVersion, why, fix }) =>
      `## ${id}\n\n**${prose(title)}** (${kind}; ${severities.join(' or ')}; ${owasp}; version ${ruleVersion})\n\n${prose(why)} *Fix:* ${prose(fix)}\n`,
  );
  return [`# Rule catalogue\n\nRule set ${version}. ${INTRODUCTION}\n`, ...sections].join('\n');
}
