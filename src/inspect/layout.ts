import type { Flaw } from '../model.ts';
import type { Inspection } from './inspection.ts';

/** Turns the faults found while the packet was read into facts. */
export function inspectLayout(inspection: Inspection): void {
  for (const flaw of inspection.packet.flaws) inspection.fact(flaw.path, flawFact(flaw), flaw.detail);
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
