import { counted } from '../../formats/words.ts';
import type { Span } from '../../model.ts';
import type { Text } from '../text/text.ts';
import { type Entry, entriesOf, resolvedEntries, type Tree } from './tree.ts';

const LONGEST = { name: 64, description: 1024, compatibility: 500 };
const USUAL_NAME = /^[a-z0-9]+(?:-[a-z0-9]+)*$/;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?:\.|$)/i;
const LONGEST_FOLDER_BYTES = 255;

export interface SkillPlace {
  /** Null when the packet came without one. */
  folder: string | null;
  /** Only Claude Code reads a plugin's skills, and it needs no field. */
  isInPlugin: boolean;
}

/** Why a name cannot be one folder's name on every system, or null when it can. */
export function folderNameFault(name: string): string | null {
  if (/[/\\]/.test(name) || /^\.*$/.test(name)) return 'is a path, and could install outside the skills folder';
  if (/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u.test(name)) return 'holds an invisible character';
  if (/^[.~\s-]/.test(name)) return `starts with "${name.charAt(0)}"`;
  if (/[<>:"|?*]|[. ]$/.test(name) || WINDOWS_DEVICE.test(name)) return 'cannot name a folder on Windows';
  return new TextEncoder().encode(name).length > LONGEST_FOLDER_BYTES ? 'is too long to name a folder' : null;
}

/** Checks a SKILL.md's fields against the Agent Skills specification. */
export function inspectFields(text: Text, root: Tree | undefined, { folder, isInPlugin }: SkillPlace): void {
  const fields = resolvedEntries(root, { repeatedKey: 'last', merges: true });
  for (const key of ['name', 'description']) {
    const field = fields.get(key);
    if (field && !isBlank(field.value)) continue;
    const fact = isInPlugin ? 'frontmatter.plugin-field-missing' : 'frontmatter.field-missing';
    text.add(fact, field?.key ?? { start: 0, end: 3 }, key);
  }
  for (const [key, field] of fields) {
    if (key === 'name') inspectName(text, field.value, folder);
    if (!isBlank(field.value)) inspectValue(text, field);
  }
}

function isBlank(tree: Tree): boolean {
  return tree.kind === 'scalar' && tree.value.trim() === '';
}

function inspectName(text: Text, tree: Tree, folder: string | null): void {
  if (tree.kind !== 'scalar' || isBlank(tree)) return;
  const name = tree.value.normalize('NFC');
  // Agents load a name such as `team:review`, and installers tidy it. Only a drive's letter makes it a path.
  const fault = folderNameFault(/^[a-z]:/i.test(name) ? name : name.replace(/[<>:"|?*]/g, 'x'));
  if (fault) text.add('frontmatter.name-unsafe', tree, `"${name}" ${fault}`);
  else if (!isWellFormed(name)) text.add('frontmatter.name-malformed', tree, name, betterName(name));
  else if (folder !== null && name !== folder.normalize('NFC'))
    text.add('frontmatter.name-differs', tree, `"${name}" differs from the folder's name, "${folder}"`);
}

function betterName(name: string): string | undefined {
  const better = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return better ? `Write this, and give the folder the same name: name: ${better.join('-')}` : undefined;
}

function inspectValue(text: Text, { key: { value: key }, value }: Entry): void {
  const isText = value.kind === 'scalar' && value.isString;
  if (key === 'name' || key === 'description' || key === 'compatibility') {
    const length = value.kind === 'scalar' ? Array.from(value.value.trim()).length : 0;
    if (length > LONGEST[key])
      text.add(
        'frontmatter.field-long',
        value,
        `"${key}" has ${counted(length, 'character')}; the limit is ${LONGEST[key]}`,
      );
  }
  if (key === 'name' || key === 'description') {
    if (!isText) text.add('frontmatter.field-not-text', value, `"${key}" is read as ${kindOf(value)}, not as text`);
    const comment = commentAfter(text.content, value);
    if (comment) text.add('frontmatter.value-cut', comment, key);
  } else if ((key === 'license' || key === 'compatibility') && value.kind !== 'scalar') {
    text.add('frontmatter.field-shape', value, `"${key}" is ${kindOf(value)}; the specification asks for text`);
  } else if (key === 'allowed-tools' && value.kind === 'map') {
    text.add('frontmatter.field-shape', value, '"allowed-tools" is a map; the specification asks for text');
  } else if (key === 'metadata' && (value.kind !== 'map' || entriesOf(value).some(isNested))) {
    const fix =
      'Keep it if your agent needs it, as OpenClaw does. For strict validators, make each value one line of text.';
    text.add('frontmatter.field-shape', value, 'The specification asks that "metadata" hold only text values', fix);
  }
}

function isNested({ value }: Entry): boolean {
  return value.kind !== 'scalar';
}

function kindOf(tree: Tree): string {
  if (tree.kind !== 'scalar') return `a ${tree.kind}`;
  return /^(?:true|false)$/i.test(tree.value) ? 'true or false' : 'a number';
}

/** In `Fixes ticket #12`, YAML drops everything from the `#`. One followed by a space is taken to be meant. */
function commentAfter(content: string, { start, end }: Span): Span | null {
  const isPlain = !/["'|>[{]/.test(content.charAt(start));
  return isPlain && /^ #\S/.test(content.slice(end, end + 3)) ? { start: end + 1, end: end + 2 } : null;
}

/** Classes of Unicode take a millisecond to build, so they are left until a name needs them. */
function isWellFormed(name: string): boolean {
  return USUAL_NAME.test(name) || /^[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+(?:-[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+)*$/u.test(name);
}
