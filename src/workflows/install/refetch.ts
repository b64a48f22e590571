import { isLoadable } from '../../decide/install.ts';
import { type Provenance, splitPick } from '../../decide/provenance.ts';
import { type Limits, SkillwaxError } from '../../model.ts';
import { type FetchOptions, pickFrom, withSource } from '../../node/sources/read-source.ts';
import type { Sourced } from '../../node/sources/source.ts';
import { orError } from './failures.ts';

/** Reads each again at its `ref`, with one fetch for all that share a repository and a ref. */
export class Refetcher {
  readonly #wanted: readonly Provenance[];
  readonly #options: FetchOptions;
  readonly #limits: Limits;
  readonly #read = new Map<Provenance, Sourced | SkillwaxError>();

  constructor(wanted: readonly Provenance[], options: FetchOptions, limits: Limits) {
    this.#wanted = wanted;
    this.#options = options;
    this.#limits = limits;
  }

  /** For one of those that it was made with, once. */
  async take(provenance: Provenance): Promise<Sourced> {
    if (!this.#read.has(provenance)) await this.#fetch(provenance);
    const read = this.#read.get(provenance);
    this.#read.delete(provenance);
    if (!read || read instanceof SkillwaxError) throw read;
    // A project's lock can name any folder on this machine, whose text must not reach a report or a model.
    if (isLoadable(read.packet)) return read;
    const causes = read.packet.gaps.slice(0, 1).map(({ reason }) => reason);
    throw new SkillwaxError('not-found', [`${read.source} holds no skill or plugin`, ...causes].join(': '));
  }

  async #fetch(provenance: Provenance): Promise<void> {
    const [source, ref] = [targetOf(provenance), provenance.ref];
    const group = this.#wanted.filter((other) => targetOf(other) === source && other.ref === ref);
    const failure = await orError(() =>
      withSource(source, { ...this.#options, ref: ref ?? undefined }, this.#limits, async (opened) => {
        for (const one of group) this.#read.set(one, await orError(() => pickFrom(opened, one.skill ?? undefined)));
      }),
    );
    if (failure) for (const one of group) this.#read.set(one, failure);
  }
}

/** A plugin is picked from the folder that holds its marketplace file. */
function targetOf({ source, skill, ref }: Provenance): string {
  const { folder, plugin } = splitPick(skill ?? '');
  return ref !== null && plugin !== null && folder !== '' ? `${source}#:${folder}` : source;
}
