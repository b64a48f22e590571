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
export async function answersTo({ path, kind }: Installed, wanted: string): Promise<boolean> {
  const own = foldedName(basename(path));
  if (own === wanted || own === `${wanted}.md`) return true;
  const names = await frontmatterNames(kind === 'command' ? path : path + sep + SKILL_FILE);
  return names.some((name) => foldedName(name) === wanted);
}

/** The YAML parser takes longer to load than the rest of the hook runs, so plain frontmatter is read without it. */
async function frontmatterNames(file: string): Promise<string[]> {
  const { text } = decodeText(throughFrontmatter(file));
  if (!/^\s*---/.test(text)) return [];
  const yaml = FRONTMATTER.exec(text)?.[1] ?? text.slice(text.indexOf('\n') + 1);
  // Claude Code ends the frontmatter at three dashes even in the middle of a line.
  const readings = [...new Set([yaml, yaml.split('---', 1)[0] ?? ''])];
  const plain = readings.flatMap((reading) =>
    [...reading.matchAll(NAME_LINE)].map(([, value = '']) => unquoted(value)),
  );
  if (!NEEDS_PARSER.test(yaml)) return plain;
  const { parsedNames } = await import('./parsed-names.ts');
  return plain.concat(readings.flatMap(parsedNames));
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
