import { existsSync, mkdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { formatOfName, type WriteOptions } from '../../archive/write.ts';
import { type Limits, SkillwaxError } from '../../model.ts';
import { fileError } from '../../node/fs/files.ts';
import { findPackets } from '../../node/fs/find-packets.ts';
import { type Selection, selectFiles } from '../../node/fs/select-files.ts';

/** Where the archives of one run go: to one named file, or into a folder as NAME.skill. */
export class PackPlaces {
  readonly format: WriteOptions['format'];
  readonly #out: string;
  readonly #isFolder: boolean;
  /** The folder that each archive of this run was made from, by its path in lower case. */
  readonly #taken = new Map<string, string>();

  constructor(out: string) {
    this.#out = out;
    this.#isFolder = /[\\/]$/.test(out) || (existsSync(out) && statSync(out).isDirectory());
    const format = this.#isFolder ? 'zip' : formatOfName(out);
    if (!format)
      throw new SkillwaxError(
        'usage',
        `--out must end in .skill, .zip or .tar.gz, or in / for a folder, and is ${out}`,
      );
    this.format = format;
  }

  /** For a folder of archives, a target that only holds skills stands for those. */
  async foldersIn(targets: readonly string[]): Promise<string[]> {
    if (!this.#isFolder) {
      if (targets.length === 1) return [...targets];
      throw new SkillwaxError('usage', 'several skills need a folder for their archives, such as --out dist/');
    }
    const folders: string[] = [];
    // A target that cannot be searched fails in its own turn.
    for (const target of targets)
      folders.push(
        ...(await findPackets([target]).then(
          ({ paths }) => paths,
          () => [target],
        )),
      );
    try {
      mkdirSync(this.#out, { recursive: true });
    } catch (error) {
      throw fileError('make the folder', this.#out, error);
    }
    return [...new Set(folders)];
  }

  /** The files to pack, which never include this run's output, and the archive's path. */
  select(folder: string, excludes: readonly string[], limits: Limits): Selection & { out: string } {
    const selection = selectFiles(folder, this.#out, excludes, limits);
    if (!this.#isFolder) return { ...selection, out: this.#out };
    const out = join(this.#out, `${selection.packet.folderName}.skill`);
    const first = this.#taken.get(out.toLowerCase());
    if (first) throw new SkillwaxError('refused', `not packed: ${first} has the same name, and takes ${out}`);
    this.#taken.set(out.toLowerCase(), folder);
    const isBesideItsFiles = realpathSync(folder) === realpathSync(this.#out);
    return { ...(isBesideItsFiles ? selectFiles(folder, out, excludes, limits) : selection), out };
  }
}
