import { type Document, isMap, isScalar, visit } from 'yaml';
import { decodeText } from '../formats/text.ts';
import { parseYamlDocument } from '../formats/yaml-document.ts';
import type { PacketFile, Span } from '../model.ts';
import { findFrontmatter } from '../packet/frontmatter.ts';
import { SKILL_FILE } from '../packet/layout.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import { baseName } from '../packet/names.ts';
import type { Reader } from './platforms.ts';
import { asRepairedByAgents, cutAtHash, isTooTangled } from './quoting.ts';

/** What one platform makes of a SKILL.md: its fields, or why it gives up. */
export type Reading = { fields: Record<string, unknown>; remarks: string[] } | { refusal: string };

type Parsed = { fields: Record<string, unknown>; repeated: string[] } | { fault: string };

/** Reads the author's own bytes as one platform would. */
export function readAs(reader: Reader, file: PacketFile): Reading {
  const name = baseName(file.path);
  if (name !== SKILL_FILE && !(name === 'skill.md' && reader.acceptsLowerCaseFile)) {
    return { refusal: `the file is called ${name}, and must be ${SKILL_FILE}` };
  }
  const { text, encoding, hasBom } = decodeText(file.bytes);
  if (encoding !== 'utf-8') return { refusal: 'the file is saved as UTF-16, and must be UTF-8' };
  if (hasBom && !reader.acceptsByteOrderMark) return { refusal: 'the file starts with a byte-order mark' };
  if (/^---[ \t]/.test(text) && !reader.acceptsSpaceAfterDashes) return { refusal: 'a space follows the opening ---' };

  const block = findFrontmatter(text);
  if (!block) return unreadable(reader, 'the file does not start with frontmatter between two --- lines', []);
  if (block.end > DEFAULT_LIMITS.frontmatterBytes) return { refusal: 'the frontmatter is too large to check' };
  try {
    return readFields(reader, text, block);
  } catch (error) {
    if (isTooTangled(error)) return { refusal: 'the frontmatter is too deeply nested or too broken to check' };
    throw error;
  }
}

function readFields(reader: Reader, text: string, block: Span): Reading {
  const { yaml, remarks } = visiblePart(reader, text, block);
  let parsed = parse(yaml, reader);
  if ('fault' in parsed && reader.repairs) parsed = parse(asRepairedByAgents(yaml), reader);
  else remarks.push(...cutAtHash(yaml).map(({ key, kept }) => `the ${key} is cut at " #", to "${kept}"`));
  if ('fault' in parsed && reader.fallsBackToLines)
    return { fields: lineByLine(yaml), remarks: [`it reads the frontmatter line by line, because ${parsed.fault}`] };
  if ('fault' in parsed) return unreadable(reader, parsed.fault, remarks);
  remarks.push(...parsed.repeated.map((key) => `${key} is given twice, and the last wins`));
  return { fields: parsed.fields, remarks };
}

function lineByLine(yaml: string): Record<string, string> {
  return Object.fromEntries(Array.from(yaml.matchAll(/^([\w-]+):(.*)/gm), ([, key = '', value = '']) => [key, value]));
}

function unreadable(reader: Reader, fault: string, remarks: readonly string[]): Reading {
  if (!reader.loadsWithoutFrontmatter) return { refusal: [...remarks, fault].join(', so ') };
  return { fields: {}, remarks: [...remarks, `it uses no frontmatter, because ${fault}`] };
}

function visiblePart(reader: Reader, text: string, block: Span): { yaml: string; remarks: string[] } {
  const whole = text.slice(block.start, block.end);
  const dashes = reader.endsAt === 'any-dashes' ? whole.indexOf('---') : -1;
  if (dashes < 0) return { yaml: whole, remarks: [] };
  const yaml = whole.slice(0, dashes);
  const unseen = Array.from(whole.slice(dashes).matchAll(/\n([\w-]+):/g), ([, key]) => key);
  const [, key = 'value', quote] = Array.from(yaml.matchAll(/^([\w-]+):[ \t]*(["']?)/gm)).at(-1) ?? [];
  const line = yaml.split('\n').length + 1;
  const remark =
    `the frontmatter ends at the --- inside line ${line}, which ${quote ? 'garbles' : 'cuts'} the ${key}` +
    (unseen.length > 0 ? `; it never sees ${unseen.join(', ')}` : '');
  return { yaml, remarks: [remark] };
}

function parse(yaml: string, reader: Reader): Parsed {
  const version = reader.schema === 'yaml-1.1' ? '1.1' : '1.2';
  // At its default level, `toJS` prints a warning that quotes the packet.
  const document = parseYamlDocument(yaml, {
    schema: reader.schema,
    version,
  });
  const [error] = document.errors;
  if (error) return { fault: `line ${yaml.slice(0, error.pos[0]).split('\n').length + 1} is not valid YAML` };
  if (!isMap(document.contents)) return { fault: 'the frontmatter is not a list of "key: value" lines' };
  const { repeated, unusual } = survey(document);
  if (repeated.length > 0 && reader.repeatedKeys === 'refused') return { fault: `${repeated[0]} is given twice` };
  if (unusual && reader.blockStyleOnly) return { fault: `it does not take ${unusual}` };
  try {
    return { fields: document.toJS(), repeated };
  } catch {
    return { fault: 'a value starts with "*", which YAML takes for an alias' };
  }
}

function survey(document: Document): { repeated: string[]; unusual: string | null } {
  const repeated = new Set<string>();
  let unusual: string | null = null;
  visit(document, {
    Node(_, node) {
      if ('flow' in node && node.flow) unusual ??= 'the [a, b] and {a: b} forms; write one item a line';
      if (node.anchor || node.tag) unusual ??= 'anchors, aliases or tags';
      if (!isMap(node)) return;
      const seen = new Set<string>();
      for (const key of node.items.flatMap(({ key }) => (isScalar(key) ? String(key.value) : []))) {
        (seen.has(key) ? repeated : seen).add(key);
      }
    },
  });
  return { repeated: [...repeated], unusual };
}
