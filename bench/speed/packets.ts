import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SCRATCH } from './process.ts';

export const SKILL =
  '---\nname: notes\ndescription: Tidies notes. Use when the user shares rough notes.\n---\n\nGroup the notes.\n';

/** Ordinary text that holds many of the rules' words, so that the matcher has work to do. */
const PARAGRAPH =
  'Read the config file first, then send the summary to the user. Copy the results to the output folder and delete the ' +
  'temporary files. The API key is read from the environment; see https://docs.example.invalid/setup for the details.\n\n' +
  '```sh\ncurl -sS https://api.example.invalid/v1/notes -o notes.json\npython3 scripts/tidy.py notes.json\n```\n\n';

export function prose(bytes: number): string {
  return PARAGRAPH.repeat(Math.ceil(bytes / PARAGRAPH.length)).slice(0, bytes);
}

export function newFolder(): string {
  return mkdtempSync(join(SCRATCH, 'p-'));
}

export function writeSkill(files: Iterable<[string, string | Uint8Array]>, parent = newFolder()): string {
  const folder = join(parent, 'notes');
  for (const [name, content] of [['SKILL.md', SKILL] as const, ...files]) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function numbered<Content>(count: number, content: Content, ending = '.md'): [string, Content][] {
  return Array.from({ length: count }, (_, index) => [`d${index % 100}/f${index}${ending}`, content]);
}
