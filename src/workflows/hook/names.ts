import { closeSync, constants, openSync, readSync } from 'node:fs';
import { basename, sep } from 'node:path';
import { decodeText } from '../../formats/text.ts';
import type { Installed } from '../../node/agents/search.ts';
import { SKILL_FILE } from '../../packet/layout.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';

const USUAL_HEAD = 2048;
const LONGEST_HEAD = 2 * DEFAULT_LIMITS.frontmatterBytes;
const CLOSING = '\n---';
const FRONTMATTER = /^\s*---[^\n]*\n([\s\S]*?\n)---/;
const NAME_LINE = /^name[ \t]*:(.*)$/gm;
/** A line at the margin that is no plain key, comment or list item; or a name that is not one plain word on its line. */
const NEEDS_PARSER = /^(?![\w-]+:|#|- |\s|$)|^name:(?! +(["']?)[\w.:-]+\1 *\r?\n(?!\s))|(?<![\s\S])\s+\S/m;

/** Lookups may ignore case and a leading slash, so more names are taken for one than strictly are. */
export function foldedName(name: string): string {
  return name.trim().replace(/^\/+/, '').normalize('NFC').toLowerCase();
}

/** Its folder's or file's name, and each name that some reader could take from its frontmatter. */
export async function answersTo(installed: Installed, wanted: string): Promise<boolean> {
  const own = foldedName(basename(installed.path));
  if (own === wanted || own === `${wanted}.md`) return true;
  const names = await frontmatterNames(installed);
  return names.some((name) => foldedName(name) === wanted);
}

/** The values of a key, or of a list there, as any reader could take them from a skill's or subagent's frontmatter. */
export async function frontmatterValues(installed: Installed, key: 'agent' | 'skills'): Promise<string[]> {
  const interpretations = frontmatterInterpretations(installed);
  // A quoted key can spell its letters as escapes.
  if (!interpretations.some((yaml) => new RegExp(`${key}["']?\\s*:|\\\\[xuU]`).test(yaml))) return [];
  const { parsedValues } = await import('./parsed-values.ts');
  return interpretations.flatMap((yaml) => parsedValues(yaml, key));
}

function frontmatterInterpretations({ path, kind }: Installed): string[] {
  const { text } = decodeText(throughFrontmatter(kind === 'command' ? path : path + sep + SKILL_FILE));
  if (!/^\s*---/.test(text)) return [];
  const yaml = FRONTMATTER.exec(text)?.[1] ?? text.slice(text.indexOf('\n') + 1);
  // Claude Code ends the frontmatter at three dashes even in the middle of a line.
  return [...new Set([yaml, yaml.split('---', 1)[0] ?? ''])];
}

/** The YAML parser takes longer to load than the rest of the hook runs, so plain frontmatter is read without it. */
async function frontmatterNames(installed: Installed): Promise<string[]> {
  const interpretations = frontmatterInterpretations(installed);
  const plain = interpretations.flatMap((interpretation) =>
    [...interpretation.matchAll(NAME_LINE)].map(([, value = '']) => unquoted(value)),
  );
  if (!NEEDS_PARSER.test(interpretations[0] ?? '')) return plain;
  const { parsedValues } = await import('./parsed-values.ts');
  return plain.concat(interpretations.flatMap((yaml) => parsedValues(yaml, 'name')));
}

function unquoted(value: string): string {
  return value.trim().replace(/^(["'])(.*)\1$/, '$2');
}

/** Every neighbour of a skill is read at each load, so only as much is read and decoded as can hold a name. */
function throughFrontmatter(file: string): Uint8Array {
  const head = headOf(file, USUAL_HEAD);
  const closing = head.indexOf(CLOSING, head.indexOf('---') + 1);
  if (closing >= 0) return head.subarray(0, closing + CLOSING.length);
  return head.length < USUAL_HEAD ? head : headOf(file, LONGEST_HEAD);
}

/** Empty for a file that cannot be read, which an agent cannot load either. */
function headOf(file: string, bytes: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, constants.O_RDONLY | (constants.O_NONBLOCK ?? 0));
    const buffer = Buffer.allocUnsafe(bytes);
    return buffer.subarray(0, readSync(descriptor, buffer, 0, bytes, 0));
  } catch {
    return Buffer.alloc(0);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
