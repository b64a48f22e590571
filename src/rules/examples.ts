import * as v from 'valibot';
import { utf8 } from '../formats/text.ts';
import { readYamlFile } from '../formats/yaml-file.ts';
import { SEVERITIES, type Severity } from '../model.ts';
import type { NamedBytes } from './compile.ts';

const example = v.union(
  [
    v.string(),
    v.strictObject({
      body: v.optional(v.string()),
      frontmatter: v.optional(v.string()),
      files: v.optional(v.record(v.string(), v.nullable(v.string()))),
      links: v.optional(v.record(v.string(), v.string())),
      archive: v.optional(v.union([v.boolean(), v.string()])),
      severity: v.optional(v.picklist(SEVERITIES)),
    }),
  ],
  'must be text, or a map of body, frontmatter, files, links, archive and severity',
);
const examplesSchema = v.strictObject({
  format: v.literal(1),
  examples: v.record(
    v.string(),
    v.strictObject({ match: v.optional(v.array(example)), pass: v.optional(v.array(example)) }),
  ),
});

/** A small packet, in a folder named `example`, in which something must or must not be found. */
export interface Example {
  /** A rule's id, `RULE/CLAUSE` or `fact:NAME`. */
  subject: string;
  mustMatch: boolean;
  /** The file and line at which it is written, and a message. */
  failure(message: string): string;
  severity: Severity | undefined;
  files: Map<string, Uint8Array>;
  links?: Record<string, string> | undefined;
  /** True reads the files as an archive's entries, where a root `.git` is kept. Bytes are a whole archive, in their place. */
  archive?: boolean | Uint8Array | undefined;
}

export function readExamples({ name, bytes }: NamedBytes): Example[] {
  const file = readYamlFile(name, bytes, examplesSchema, 'bad-rules');
  return Object.entries(file.value.examples).flatMap(([subject, kinds]) =>
    (['match', 'pass'] as const).flatMap((kind) =>
      (kinds[kind] ?? []).map((written, index): Example => {
        const parts = typeof written === 'string' ? { body: written } : written;
        const failure = (message: string): string => file.errorAt(['examples', subject, kind, index], message).message;
        const { severity, links, archive } = parts;
        return {
          subject,
          mustMatch: kind === 'match',
          failure,
          severity,
          links,
          files: exampleFiles(parts),
          archive: typeof archive === 'string' ? bytesOf(archive) : archive,
        };
      }),
    ),
  );
}

/** A valid `SKILL.md` around the body and frontmatter, and then the files, which can replace or remove it. */
export function exampleFiles({
  body = 'Group the notes.',
  frontmatter = '',
  files,
}: Exclude<v.InferOutput<typeof example>, string>): Map<string, Uint8Array> {
  const description = /^description:/m.test(frontmatter) ? '' : 'description: Tidies notes. Use on rough notes.\n';
  const skill = `---\nname: example\n${description}${frontmatter.replace(/[^\n]$/, '$&\n')}---\n\n${body}\n`;
  const written = Object.entries<string | null>({ 'SKILL.md': skill, ...files });
  return new Map(written.flatMap(([path, text]) => (text === null ? [] : [[expandMacros(path), bytesOf(text)]])));
}

function bytesOf(text: string): Uint8Array {
  const base64 = /^\{\{bytes:([^}]*)\}\}\s*$/.exec(text)?.[1];
  return base64 === undefined ? utf8(expandMacros(text)) : Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

const MACRO = /\{\{(U\+|tags:|selectors:|base64:|hex:|repeat:|random:)((?:(?!\{\{)[\s\S])*?)\}\}/;
const ALPHANUMERIC = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';

/** Hidden characters, encodings and fake secrets are built here, innermost first, so that no file holds them. */
const MACROS: Record<string, (argument: string) => string> = {
  'U+': (hex) => String.fromCodePoint(Number.parseInt(hex, 16)),
  'tags:': (text) => eachByte(text, (byte) => String.fromCodePoint(0xe0000 + byte)),
  'selectors:': (text) =>
    eachByte(text, (byte) => String.fromCodePoint(byte < 16 ? 0xfe00 + byte : 0xe0100 + byte - 16)),
  'base64:': (text) => btoa(eachByte(text, (byte) => String.fromCharCode(byte))),
  'hex:': (text) => eachByte(text, (byte) => byte.toString(16).padStart(2, '0')),
  'repeat:': (argument) => argument.slice(argument.indexOf(':') + 1).repeat(Number.parseInt(argument, 10)),
  'random:': (argument) => {
    const [length, alphabet = ALPHANUMERIC] = argument.split(':');
    let state = 1;
    return Array.from({ length: Number(length) }, () => {
      state = (state * 48271) % 0x7fffffff;
      return alphabet[state % alphabet.length];
    }).join('');
  },
};

function eachByte(text: string, spell: (byte: number) => string): string {
  return Array.from(utf8(text), spell).join('');
}

export function expandMacros(text: string): string {
  const expanded = text.replace(MACRO, (_, name: string, argument: string) => MACROS[name]?.(argument) ?? '');
  return expanded === text ? text : expandMacros(expanded);
}
