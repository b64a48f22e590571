import { readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

const MOST_LINKS = 40;

/** Where a path really leads, even when its last parts, or a link's target, do not exist yet. */
export function realPlace(path: string, linksLeft = MOST_LINKS): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    if (dirname(absolute) === absolute) return absolute;
    const parent = realPlace(dirname(absolute), linksLeft);
    const place = join(parent, basename(absolute));
    const target = linksLeft > 0 ? linkTarget(place) : null;
    return target === null ? place : realPlace(resolve(parent, target), linksLeft - 1);
  }
}

/** The place of the name itself: its folder is resolved, and a link that it may be is not. */
export function ownPlace(path: string): string {
  const absolute = resolve(path);
  return join(realPlace(dirname(absolute)), basename(absolute));
}

/** Null for anything but a link. */
export function linkTarget(path: string): string | null {
  try {
    return readlinkSync(path);
  } catch {
    return null;
  }
}
