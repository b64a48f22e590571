import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Packet, SkillwaxError } from '../../model.ts';
import { fileError } from '../../node/fs/files.ts';
import { nodeCrypto } from '../../node/keys/node-crypto.ts';
import { nameFlaw } from '../../packet/names.ts';
import type { GateResult } from '../../report/gate-json.ts';
import type { Trust } from '../../signing/trust.ts';
import type { Found } from '../scan/targets.ts';
import { copyFormat, writeCountersignedCopy, writeIntoFolder } from './countersigned-copy.ts';

/** Writes an accepted packet's record, and gives the paths written. */
export type Writer = (found: Found, packet: Packet, result: GateResult & { attestation: string }) => string[];

export function isFolderPath(path: string): boolean {
  return /[/\\]$/.test(path) || (existsSync(path) && statSync(path).isDirectory());
}

/** `out` is one archive, or a folder for an archive of each. Without it, each record goes into its packet's own folder. */
export function writerFor(packets: readonly Found[], out: string | undefined, trust: Trust): Writer {
  if (out === undefined) {
    for (const found of packets) ownFolderOf(found);
    return (found, packet, { attestation, verification }) => [
      writeIntoFolder(ownFolderOf(found), packet, attestation, verification),
    ];
  }
  const isFolder = isFolderPath(out);
  if (isFolder) prepareFolder(out, packets);
  else if (packets.length > 1)
    throw usage(`there are ${packets.length} packets, so --out must be a folder, ending in /`);
  else copyFormat(out);
  return ({ name }, packet, { attestation }) => {
    const path = isFolder ? join(out, `${name}.skill`) : out;
    return writeCountersignedCopy(path, packet, attestation, { now: new Date(), trust, crypto: nodeCrypto });
  };
}

function ownFolderOf({ place, part, target }: Found): string {
  const folder = place && !part.without && join(place.root, part.folder);
  if (folder && isFolderPath(folder)) return folder;
  throw usage(
    `--in-place needs each packet to have a folder of its own on this machine, and ${target} has none. Use --out`,
  );
}

function prepareFolder(folder: string, packets: readonly Found[]): void {
  const taken = new Map<string, string>();
  for (const { name, target } of packets) {
    if (name.includes('/') || nameFlaw(`${name}.skill`))
      throw usage(`no file can be named after "${name}", of ${target}`);
    const other = taken.get(name.toLowerCase());
    if (other) throw usage(`${other} and ${target} would both be written to ${name}.skill`);
    taken.set(name.toLowerCase(), target);
  }
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw fileError('make the folder', folder, error);
  }
}

function usage(message: string): SkillwaxError {
  return new SkillwaxError('usage', message);
}
