import { randomBytes } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  copyFileSync,
  existsSync,
  fstatSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { IndexBuilder } from '../../lineage/index-builder.ts';
import { HEADER, KnownIndex } from '../../lineage/index-file.ts';
import type { KnownPacket } from '../../lineage/known-packet.ts';
import { SkillwaxError } from '../../model.ts';
import { fileError, renamePatiently } from '../fs/files.ts';
import { withMutex } from '../fs/mutex.ts';
import { nodePlatform } from '../platform.ts';

/** The file stays open, so that a run goes on reading the same index when another replaces it. */
export function openIndex(path: string): { index: KnownIndex; close(): void } {
  let descriptor: number | undefined;
  const close = (): void => {
    if (descriptor !== undefined) closeSync(descriptor);
  };
  try {
    if (statSync(path).isDirectory()) throw new Error('it is a folder');
    const opened = openSync(path, 'r');
    descriptor = opened;
    const index = new KnownIndex(path, fstatSync(opened).size, (offset, length) => {
      const bytes = new Uint8Array(length);
      if (readSync(opened, bytes, 0, length, offset) !== length) throw new Error('it ends too soon');
      return bytes;
    });
    return { index, close };
  } catch (error) {
    close();
    throw error instanceof SkillwaxError ? error : fileError('read the index', path, error);
  }
}

/** `fill` is given a function that says whether a packet was new. Gives the number of packets in the index afterwards. */
export function addToIndex(
  path: string,
  fill: (add: (known: KnownPacket) => boolean) => Promise<void>,
): Promise<number> {
  return withMutex(path, async () => {
    const exists = existsSync(path) && statSync(path).size > 0;
    const earlier = exists ? openIndex(path) : undefined;
    earlier?.close();
    const builder = new IndexBuilder(earlier?.index.tables, nodePlatform.sha256);
    const target = exists ? realpathSync(path) : path;
    // An index can be far larger than memory, so a copy is added to and then takes its place.
    const copy = `${target}.${randomBytes(6).toString('hex')}.tmp`;
    const writing = <Value>(step: () => Value): Value => {
      try {
        return step();
      } catch (error) {
        throw fileError('write', path, error);
      }
    };
    try {
      writing(() => (exists ? copyFileSync(target, copy) : writeFileSync(copy, HEADER, { flag: 'wx' })));
      writing(() => truncateSync(copy, builder.end));
      await fill((known) => {
        const record = builder.add(known);
        if (record) writing(() => appendFileSync(copy, record));
        return record !== null;
      });
      writing(() => appendFileSync(copy, builder.finish(), { flush: true }));
      writing(() => renamePatiently(copy, target));
      return builder.size;
    } finally {
      rmSync(copy, { force: true });
    }
  });
}
