import { join } from 'node:path';
import { zipOf } from './archives.ts';
import { type Files, scratch, skillMd, writeFiles } from './packets.ts';

const rule = (severity: string) => `
  - id: test.${severity}
    version: 1
    kind: security
    severity: ${severity}
    title: A marked line
    why: The line carries a mark.
    fix: Remove the mark.
    owasp: AST01
    when:
      - all: [test.${severity}]
        message: "Marked: {1}"`;

/** Rules that find MARK-BLOCK, MARK-WARN and MARK-NOTE, so that a test of a report does not depend on real rules. */
export const MARK_RULES = `format: 1
facts:
  test.block: { match: 'mark-block[^\\n]{0,80}' }
  test.warn: { match: 'mark-warn[^\\n]{0,80}' }
  test.note: { match: 'mark-note[^\\n]{0,80}' }
rules:${['block', 'warn', 'note'].map(rule).join('')}
`;

export const markRules = () => writeFiles(scratch(), { 'marks.yaml': MARK_RULES });

/** Writes one file in a folder of its own, and returns its path. */
export const fileWith = (content: string | Uint8Array, name = 'file.yaml') =>
  join(writeFiles(scratch(), { [name]: content }), name);

export const policyWith = (settings: string) => fileWith(`version: 1\n${settings}\n`, 'policy.yaml');

export const withSkill = (files: Files = {}): Files => ({ 'SKILL.md': skillMd(), ...files });

/** An upload of these files in the folder `notes`, with a valid SKILL.md unless they have their own. */
export const uploadOf = (files: Files = {}) =>
  zipOf(Object.fromEntries(Object.entries(withSkill(files)).map(([path, content]) => [`notes/${path}`, content])));

/** A folder of skills, from each one's name to its further files. */
export function treeOf(skills: Record<string, Files>) {
  const root = scratch();
  for (const [name, files] of Object.entries(skills)) {
    writeFiles(join(root, name), { 'SKILL.md': skillMd(undefined, { name }), ...files });
  }
  return root;
}
