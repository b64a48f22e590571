import { basename, dirname, join } from 'node:path';
import type { Locked } from '../../../decide/locked.ts';
import { savedText } from '../../../formats/saved-text.ts';
import { messageOf, SkillwaxError } from '../../../model.ts';
import { readNamedFile } from '../../fs/files.ts';
import { withHome } from '../../fs/home.ts';
import { writeAtomic } from '../../fs/write-atomic.ts';
import { ownPlace, realPlace } from './places.ts';
import {
  hasConflict,
  isProjectPath,
  type LockedSkills,
  parseBothSides,
  parseProjectLock,
  pathFrom,
  serialiseProjectLock,
} from './project-format.ts';
import { exists } from './transaction.ts';

/** The lock that a team commits. Its folder is the project, and nothing outside that is ever listed or written. */
export class ProjectLock {
  /** As the user typed it. */
  readonly label: string;
  readonly root: string;
  readonly #path: string;

  constructor(typed: string) {
    this.label = typed;
    this.#path = ownPlace(withHome(typed));
    this.root = dirname(this.#path);
    if (!exists(this.root)) throw new SkillwaxError('not-found', `the folder of the lock ${typed} does not exist`);
    if (!isProjectPath(pathFrom(this.root, realPlace(this.#path))))
      throw new SkillwaxError('usage', `the lock ${typed} is a link that leads out of its project`);
  }

  /** A lock that is to be checked or restored must exist, or a mistyped name would pass. */
  skills(): LockedSkills {
    const text = this.#text();
    if (!hasConflict(text)) return this.#parsed(text, parseProjectLock);
    throw this.#damaged(
      `it has a merge conflict. \`skillwax install --lock ${this.label}\` keeps the skills of both sides`,
    );
  }

  /** Null also while the file does not exist. It throws for a place that the lock could not list. */
  lockedAt(location: string): Locked | null {
    const path = this.pathOf(location);
    return (exists(this.#path) && this.skills().get(path)) || null;
  }

  /** The name under which a real place is listed. */
  pathOf(location: string): string {
    const path = pathFrom(this.root, location);
    if (isProjectPath(path)) return path;
    throw new SkillwaxError('usage', `${location} is not inside ${this.root}, the project of the lock ${this.label}`);
  }

  /** Where a listed skill belongs. A link in the project must not carry it out. */
  locationOf(path: string): string {
    const location = ownPlace(join(this.root, path));
    this.pathOf(location);
    return location;
  }

  /** Null takes the entry out. Only inside `withLock`. */
  record(location: string, locked: Locked | null): void {
    const skills = exists(this.#path) ? this.skills() : new Map<string, Locked>();
    for (const path of skills.keys()) {
      if (basename(path) === basename(location) && ownPlace(join(this.root, path)) === location) skills.delete(path);
    }
    if (locked) skills.set(this.pathOf(location), locked);
    this.#write(skills);
  }

  /** Whether there was one. Only inside `withLock`. */
  mendConflict(): boolean {
    const text = this.#text();
    if (hasConflict(text)) this.#write(this.#parsed(text, parseBothSides));
    return hasConflict(text);
  }

  #text(): string {
    return savedText(readNamedFile(this.#path, 'the lock'));
  }

  #parsed(text: string, parse: typeof parseProjectLock): LockedSkills {
    try {
      return parse(text, this.root);
    } catch (error) {
      throw this.#damaged(messageOf(error));
    }
  }

  #damaged(cause: string): SkillwaxError {
    return new SkillwaxError('bad-store', `cannot use the lock ${this.label}: ${cause}`);
  }

  #write(skills: LockedSkills): void {
    writeAtomic(this.#path, serialiseProjectLock(skills, this.root));
  }
}

/** The value of `--lock`. */
export function projectLockAt(typed: string | undefined): ProjectLock | null {
  return typed === undefined ? null : new ProjectLock(typed);
}
