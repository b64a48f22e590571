import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import * as v from 'valibot';
import { isAddress, type Provenance } from '../../decide/provenance.ts';
import { folderIn, userHome } from '../fs/home.ts';
import { realPlace } from '../stores/lock/places.ts';
import { shownUrl } from './address.ts';

const Lock = v.object({ skills: v.record(v.string(), v.unknown()) });
const Entry = v.object({
  source: v.string(),
  sourceType: v.picklist(['github', 'gitlab', 'git', 'local']),
  sourceUrl: v.optional(v.string()),
  ref: v.optional(v.string()),
  skillPath: v.optional(v.string()),
});

/** Where `npx skills` says that it fetched the skill at this real place. It is that tool's word, and vouches for nothing. */
export function recordedByNpxSkills(location: string): Provenance | null {
  const name = basename(location);
  // It writes to FOLDER/.AGENT/skills/NAME, or for a few agents one level higher or lower.
  const owners = [2, 3, 4].map((levels) => resolve(location, '../'.repeat(levels)));
  for (const owner of owners) {
    const path = owner === realPlace(userHome()) ? userLockPath() : join(owner, 'skills-lock.json');
    const entry = v.safeParse(Entry, skillsIn(path)[name]);
    if (entry.success) return provenanceIn(entry.output, name, dirname(path));
  }
  return null;
}

function userLockPath(): string {
  const folder = process.env.XDG_STATE_HOME ? join(folderIn('XDG_STATE_HOME'), 'skills') : join(userHome(), '.agents');
  return join(folder, '.skill-lock.json');
}

/** Without that tool's file, the skill is approved with no source, and the result says so. */
function skillsIn(path: string): Record<string, unknown> {
  try {
    return statSync(path).isFile()
      ? v.parse(Lock, JSON.parse(new TextDecoder().decode(readFileSync(path)))).skills
      : {};
  } catch {
    return {};
  }
}

function provenanceIn(entry: v.InferOutput<typeof Entry>, name: string, folder: string): Provenance | null {
  const { source, sourceType, sourceUrl = source, ref, skillPath } = entry;
  const skill = skillPath ? posix.dirname(skillPath) : name;
  if (sourceType === 'local') return { source: resolve(folder, source), skill, ref: null, commit: null };
  const address = isAddress(sourceUrl) ? sourceUrl : sourceType === 'github' && `https://github.com/${source}`;
  return address ? { source: shownUrl(address), skill, ref: ref || 'HEAD', commit: null } : null;
}
