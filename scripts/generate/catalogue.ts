import { parse } from 'yaml';
import { readRuleFolder } from '../../src/node/stores/load-rules.ts';
import { codeBlock, codeSpan } from '../../src/report/markdown-syntax.ts';
import { describeRule } from '../../src/report/rules.ts';
import type { CompiledRules } from '../../src/rules/definitions.ts';

const INTRODUCTION = `A \`block\` has no known honest use, or makes strict readers refuse the file. A \`warn\` has honest uses, and a person should
look. A \`note\` leaves the verdict as it is. Where several are listed, the combination and its place decide. The ids
AST01 to AST10 are those of the OWASP Agentic Skills Top 10. \`npm run generate\` writes this page from
[\`patterns/\`](../patterns); to add your own, see [Writing a rule](writing-rules.md).

The examples are attacks and faults, made harmless by aiming at \`example.invalid\`. Do not follow them. Text in double
braces stands for something that is built when the example is tested, such as an invisible character.`;
const LONGEST_EXAMPLE = 600;

type Written =
  | string
  | { body?: string; frontmatter?: string; files?: Record<string, string | null>; links?: Record<string, string> };
type Examples = Record<string, { match?: Written[]; pass?: Written[] }>;

/** Angle brackets outside code would be read as HTML. */
function prose(text: string): string {
  return text.replace(/`[^`]*`|</g, (part) => (part === '<' ? '&lt;' : part));
}

export function cataloguePage({ rules, retired, version }: CompiledRules): string {
  const files = readRuleFolder('patterns').examples.map(
    ({ bytes }) => parse(new TextDecoder().decode(bytes)).examples as Examples,
  );
  const examples = files.flatMap((file) => Object.entries(file));
  const described = rules.toSorted((left, right) => (left.id < right.id ? -1 : 1)).map(describeRule);
  const sections = described.map(({ id, title, kind, severities, owasp, version: ruleVersion, why, fix }) => {
    const own = examples.filter(([subject]) => subject.split('/')[0] === id).map(([, kinds]) => kinds);
    return [
      `## ${id}`,
      `**${prose(title)}** (${[kind, severities.join(' or '), owasp, `version ${ruleVersion}`].filter(Boolean).join('; ')})`,
      `${prose(why)} *Fix:* ${prose(fix)}`,
      ...firstShown(
        'It finds:',
        own.flatMap(({ match = [] }) => match),
      ),
      ...firstShown(
        'It leaves alone:',
        own.flatMap(({ pass = [] }) => pass),
      ),
    ].join('\n\n');
  });
  return `${[`# Rule catalogue\n\nRule set ${version}. ${INTRODUCTION}`, ...sections, retiredSection(retired)].join('\n\n')}\n`;
}

/** The first example that is short, and is text. */
function firstShown(label: string, examples: readonly Written[]): string[] {
  const texts = examples.map(textOf).filter((text) => text !== '');
  const shown = texts.find((text) => text.length <= LONGEST_EXAMPLE && !text.includes('{{bytes:'));
  const fallback = texts[0]?.replace(/\{\{bytes:[^}]*\}\}/g, '(binary content)').slice(0, LONGEST_EXAMPLE);
  return fallback ? [label, codeBlock((shown ?? fallback).split('\n'))] : [];
}

function textOf(example: Written): string {
  const { frontmatter, body, files = {}, links = {} } = typeof example === 'string' ? { body: example } : example;
  return [
    frontmatter && `---\n${frontmatter.trim()}\n---`,
    body?.trim(),
    ...Object.entries(files).map(([path, text]) => (text === null ? `(no ${path})` : `(in ${path})\n${text.trim()}`)),
    ...Object.entries(links).map(([path, target]) => `(${path} is a link to ${target})`),
  ]
    .filter(Boolean)
    .join('\n');
}

function retiredSection(retired: CompiledRules['retired']): string {
  const rows = Object.entries(retired)
    .sort()
    .map(([id, successors]) => `| ${codeSpan(id)} | ${successors.map(codeSpan).join(', ')} |`);
  const lead = 'These rules find nothing. A policy or an allowlist that names one still loads.';
  return ['## Retired rules', '', lead, '', '| Rule | Its work is done by |', '|---|---|', ...rows].join('\n');
}
