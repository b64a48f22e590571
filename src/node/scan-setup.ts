import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import type { AllowlistEntry } from '../model.ts';
import { DEFAULT_LIMITS } from '../packet/limits.ts';
import type { ScanSetup } from '../scan.ts';
import { fileError, readNamedFile } from './files.ts';
import { skillwaxHome } from './home.ts';
import { loadRules, selfAllowlist } from './load-rules.ts';
import { nodePlatform } from './platform.ts';

/** Paths that the operator named. Nothing is ever taken from a packet or the working folder. */
export interface ScanSources {
  /** Folders of further rules. */
  rules?: readonly string[] | undefined;
  allowlist?: readonly string[] | undefined;
  policy?: string | undefined;
}

export type LoadedSetup = ScanSetup;

export async function loadScanSetup(sources: ScanSources = {}): Promise<LoadedSetup> {
  const rules = await loadRules(sources.rules);
  const entries = await readAllowlists([...ownAllowlist(), ...(sources.allowlist ?? [])]);
  const allowlist = unexpired([...selfAllowlist(), ...entries]);
  return { rules, platform: nodePlatform, limits: DEFAULT_LIMITS, allowlist, adjustments: [] };
}

/** The user's own allowlist, which every scan applies. */
export function ownAllowlistPath(): string {
  return join(skillwaxHome(), 'allowlist.yaml');
}

/** Days end at midnight UTC, so that machines in different zones agree. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

function ownAllowlist(): string[] {
  const path = ownAllowlistPath();
  try {
    return lstatSync(path, { throwIfNoEntry: false }) ? [path] : [];
  } catch (error) {
    throw fileError('read the allowlist', path, error);
  }
}

async function readAllowlists(paths: readonly string[]): Promise<AllowlistEntry[]> {
  if (paths.length === 0) return [];
  const { readAllowlist } = await import('../policy/allowlist-file.ts');
  return paths.flatMap((path) => readAllowlist(path, readNamedFile(path, 'the allowlist')));
}

function unexpired(entries: readonly AllowlistEntry[]): AllowlistEntry[] {
  const day = today();
  return entries.filter(({ expires }) => expires === undefined || expires >= day);
}
