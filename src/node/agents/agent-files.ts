import { readFileSync, statSync } from 'node:fs';

const LARGEST = 16 * 1024 * 1024;

/** Empty for a file that is missing or unreadable: an agent's own files only add names and places to search. */
export function textIn(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= LARGEST ? new TextDecoder().decode(readFileSync(path)) : '';
  } catch {
    return '';
  }
}

export function objectIn(path: string): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(textIn(path) || '{}'));
  } catch {
    return {};
  }
}

export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? { ...value } : {};
}

/** One string, or those of a list. */
export function stringsOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}
