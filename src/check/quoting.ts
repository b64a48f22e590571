import { isMap, isScalar } from 'yaml';
import { parseYamlDocument } from '../formats/yaml-document.ts';
import { findRepairs, type Repair, replaced } from '../inspect/config/quoting.ts';
import type { Span } from '../model.ts';
import { OverBudget } from '../packet/budget.ts';

const FREE_TEXT_KEYS = ['description', 'when_to_use', 'compatibility'];
const TEXT_KEYS = [...FREE_TEXT_KEYS, 'name', 'argument-hint'];
/** A "#" set apart as people write comments: after a finished sentence or two spaces, and followed by a space. */
const COMMENT = /(?:(?<=[.!?\]])[ \t]+|[ \t]{2,})#(?:[ \t].*)?$/;
/** An indented key under a value may be a slip or more text, and an open quote may end anywhere: the author must say. */
const UNCLEAR =
  /\n[ \t]+(?:- |[\w-]+:[ \t]*(?:\r?\n|$))|^(["'])(?:(?!\1)[\s\S])*$|^[|>][-+\d]{0,2}[ \t]*\r?\n|^[[{][^\n]*\n/;

interface PlainValue extends Span {
  key: string;
  isText: boolean;
  /** What follows on its last line, which YAML takes for a comment. */
  rest: string;
}

function plainValues(yaml: string): PlainValue[] {
  // YAML 1.1 takes the most for something other than text.
  const { contents, errors } = parseYamlDocument(yaml, { version: '1.1' });
  if (errors.length > 0 || !isMap(contents) || contents.flow) return [];
  return contents.items.flatMap(({ key, value }) => {
    if (!isScalar(key) || !isScalar(value) || value.type !== 'PLAIN' || value.value === null) return [];
    const [start, end] = value.range;
    const rest = /^[ \t]+#[^\r\n]*/.exec(yaml.slice(end))?.[0].trimEnd() ?? '';
    return { key: String(key.value), isText: typeof value.value === 'string', start, end, rest };
  });
}

/** The unquoted free-text values that lose everything from a " #" on. */
export function cutAtHash(yaml: string): { key: string; kept: string }[] {
  return plainValues(yaml)
    .filter(({ key, rest }) => FREE_TEXT_KEYS.includes(key) && rest !== '')
    .map(({ key, start, end }) => ({ key, kept: yaml.slice(start, end).replace(/\s+/g, ' ') }));
}

/** Quotes the values that are not YAML, as forgiving agents do. */
export function asRepairedByAgents(yaml: string): string {
  return replaced(yaml, refusedValues(yaml), (repair) => repair.quoted);
}

/** Quotes each value that is refused, or would load as something other than the text typed. Nothing else changes. */
export function withAuthorsMeaning(yaml: string): string {
  try {
    const quoted = quotedOnce(yaml);
    // Where quotes change how the other lines are read, there was more than one answer.
    return quoted === yaml || quotedOnce(quoted) === quoted ? quoted : yaml;
  } catch (error) {
    if (isTooTangled(error)) return yaml;
    throw error;
  }
}

/** The YAML library recurses, and overflows the stack on deep enough nesting. */
export function isTooTangled(error: unknown): boolean {
  return error instanceof OverBudget || error instanceof RangeError;
}

function quotedOnce(yaml: string): string {
  const valid = replaced(yaml, refusedValues(yaml), ({ start, end, quoted: whole }) => {
    const written = yaml.slice(start, end);
    if (UNCLEAR.test(written)) return written;
    return /^(["']).*\1$/.test(written) && written.split(written.charAt(0)).length % 2 === 0
      ? whole
      : quotedBeforeComment(written);
  });
  return plainValues(valid)
    .reverse()
    .reduce((text, { key, isText, start, end, rest }) => {
      const written = text.slice(start, end) + (FREE_TEXT_KEYS.includes(key) ? rest : '');
      const isCut = written.replace(COMMENT, '').length > end - start;
      if (!isCut && (isText || !TEXT_KEYS.includes(key))) return text;
      return text.slice(0, start) + quotedBeforeComment(written) + text.slice(start + written.length);
    }, valid);
}

function refusedValues(yaml: string): Repair[] {
  const { errors, warnings } = parseYamlDocument(yaml, {});
  const mayBeRefused = errors.length + warnings.length > 0 || /:[ \t]+\*/.test(yaml);
  return mayBeRefused ? findRepairs(yaml, { start: 0, end: yaml.length }) : [];
}

/** Quoted text folds its lines as unquoted text does, so line breaks can stay where they are. */
function quotedBeforeComment(written: string): string {
  const text = written.replace(COMMENT, '');
  return (/["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`) + written.slice(text.length);
}
