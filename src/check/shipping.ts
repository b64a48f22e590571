import { covers } from '../formats/sorted.ts';
import { decodeText } from '../formats/text.ts';
import { counted } from '../formats/words.ts';
import { Lines } from '../inspect/text/lines.ts';
import { MarkdownStructure } from '../inspect/text/markdown.ts';
import type { Packet, PacketFile } from '../model.ts';
import { contentFiles } from '../packet/manifest.ts';
import type { Remark } from './remark.ts';

/** Each pattern's match is the file or folder that is reported, once. */
const UNWANTED: [rule: string, path: RegExp, says: string, more?: Pick<Remark, 'severity' | 'fix'>][] = [
  [
    'ship.private-file',
    /^(?:.*\/)?(?:\.env(?!\.(?:.*\.)?(?:example|sample|template|dist|defaults)$)(?:\.[^/]*)?|\.netrc|\.pypirc|settings\.local\.json|CLAUDE\.local\.md|\.\w+_history)$/,
    'holds local settings, and would ship',
  ],
  [
    'ship.cache',
    /^(?:.*?\/)??(?:__pycache__|\.(?:pytest|mypy|ruff)_cache|\.cache|\.ipynb_checkpoints|\.venv|\.tox|\.idea|\.sutras)(?=\/)|^.*(?:\.py[co]|\.sw[op]|\.orig|\.bak|~)$/,
    'is a cache or a leftover, and would ship',
  ],
  [
    'ship.installer-change',
    /^(?:.*\/)?metadata\.json$|^(?:.*?\/)??__pypackages__(?=\/)/,
    'is dropped by `npx skills add`',
  ],
  ['ship.installer-change', /^(?:.*?\/)??node_modules(?=\/)/, "is dropped by skill-creator's packager"],
  [
    'ship.installer-change',
    /^evals(?=\/)/,
    "is dropped by skill-creator's packager",
    // This is where test cases belong, and the skill runs without them.
    { severity: 'note', fix: 'Keep your cases here. To ship without them, use `pack --exclude evals`.' },
  ],
  ['ship.installer-change', /^_meta\.json$|^\.clawhub(?=\/)/, 'is rewritten by ClawHub'],
];
const HIDDEN = /^(?:.*?\/)??\.(?!claude-plugin\/|mcp\.json$|lsp\.json$)[^/]+/;
const LINK = /\]\(<?([^()\s<>#?]{1,300})[^()\n]{0,300}\)|^ {0,3}\[[^\]\n^]{1,100}\]: +<?([^\s<>#?]{1,300})/gm;
const OWN_PATH = /^`(?:\.\/|\$\{CLAUDE_SKILL_DIR\}\/|\{baseDir\}\/)?((?:scripts|references|assets)\/[\w./-]+\.\w+)`$/;

/** Files that should not ship, or that will not arrive as they left. */
export function unwantedFiles(packet: Packet): Remark[] {
  const found = new Map<string, Remark & { files: number }>();
  for (const file of contentFiles(packet)) {
    const known = UNWANTED.find(([, pattern]) => pattern.test(file.path));
    const [rule, pattern, says, more] = known ?? [
      'ship.installer-change',
      HIDDEN,
      'is hidden, so ClawHub does not publish it',
      // Hidden files are common and harmless, and only one marketplace drops them.
      { severity: 'note' },
    ];
    const path = pattern.exec(file.path)?.[0];
    if (path === undefined) continue;
    const files = (found.get(path)?.files ?? 0) + 1;
    const message = `${path}${path === file.path ? '' : ` (${counted(files, 'file')})`} ${says}`;
    found.set(path, { rule, path: found.get(path)?.path ?? file.path, message, ...more, files });
  }
  return [...found.values()];
}

export function brokenLinks(packet: Packet, skill: PacketFile): Remark[] {
  const { text } = decodeText(skill.bytes);
  const { fences, inlineCode } = new MarkdownStructure(text);
  const links = Array.from(text.matchAll(LINK), ({ 1: inline, 2: defined, index }) => ({
    target: inline ?? defined ?? '',
    index,
  }))
    .filter(({ index }) => !covers(fences, index) && !covers(inlineCode, index))
    .concat(
      inlineCode.map(({ start, end }) => ({ target: OWN_PATH.exec(text.slice(start, end))?.[1] ?? '', index: start })),
    )
    .filter(({ target }) => /^(?![a-z][\w+.-]*:|\/\/)[^${}]*[./][^${}]*$/i.test(target));

  const present = new Set(
    contentFiles(packet).flatMap(({ path }) =>
      path.split('/').map((_, depth, parts) => parts.slice(0, depth + 1).join('/')),
    ),
  );
  const lines = new Lines(text);
  const missing = new Map<string, Remark>();
  for (const { target, index } of links) {
    const path = resolve(skill.path, target);
    if (path === '' || (path !== null && present.has(path)) || missing.has(target)) continue;
    missing.set(target, {
      rule: 'ship.missing-file',
      path: skill.path,
      ...lines.at(index),
      message: `${target} is not in the packet`,
    });
  }
  return [...missing.values()];
}

/** Null for a target outside the packet. */
function resolve(from: string, target: string): string | null {
  if (target.startsWith('/')) return null;
  const parts = from.split('/').slice(0, -1);
  for (const part of percentDecoded(target).normalize('NFC').split('/')) {
    if (part === '..' && parts.pop() === undefined) return null;
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

function percentDecoded(target: string): string {
  try {
    return decodeURIComponent(target);
  } catch {
    return target;
  }
}
