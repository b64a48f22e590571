import type { Flaw } from '../model.ts';
import { GIT_FOLDER, windowsFault } from '../packet/names.ts';
import type { Inspection } from './inspection.ts';

/** All that git writes in a worktree's or a submodule's `.git`. */
const GIT_LINK = /^gitdir: [^\n]{1,4096}\n?$/;

/** Turns the faults found while the packet was read into facts. */
export function inspectLayout(inspection: Inspection): void {
  for (const flaw of inspection.packet.flaws) inspection.fact(flaw.path, flawFact(flaw), flaw.detail);
  for (const { path, role, bytes } of inspection.packet.files) {
    const fault = role === 'content' && windowsFault(path);
    if (fault) inspection.fact(path, 'packet.windows-name', fault);
    if (path === GIT_FOLDER && !GIT_LINK.test(new TextDecoder().decode(bytes)))
      inspection.fact(path, 'packet.git-file');
  }
}

export function flawFact({ kind, path, detail }: Flaw): string {
  return kind === 'link' && leavesRoot(path, detail) ? 'packet.link-outside' : `packet.${kind}`;
}

function leavesRoot(link: string, target: string): boolean {
  if (/^(?:[/\\]|[A-Za-z]:)/.test(target)) return true;
  let depth = link.split('/').length - 1;
  for (const part of target.split(/[/\\]/)) {
    if (part === '..') depth--;
    else if (part !== '.' && part !== '') depth++;
    if (depth < 0) return true;
  }
  return false;
}
