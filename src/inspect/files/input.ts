import type { FileRole } from '../../model.ts';
import { overLimit } from '../../packet/limits.ts';
import type { Language, Place } from '../../rules/definitions.ts';
import type { Inspection } from '../inspection.ts';

/** A packet's file, or a member of one of its containers. */
export interface Input {
  path: string;
  bytes: Uint8Array;
  sha256: string;
  role: FileRole;
  /** How many containers it lies in. */
  depth: number;
  /** It is a part of an Office document. */
  isOfficePart?: boolean;
}

/** Reads one member of a container. It is passed in, because members are read as files and files can be containers. */
export type ReadMember = (name: string, bytes: Uint8Array, isOfficePart?: boolean) => Promise<void>;

/** Counts a member that no archive's reader has counted. False, with a gap, when there is no room for it. */
export function takeRoom(path: string, bytes: Uint8Array, inspection: Inspection): boolean {
  const { budget, limits } = inspection;
  const limit = budget.files < 1 ? 'files' : budget.bytes < bytes.length ? 'packetBytes' : null;
  if (limit) {
    inspection.gap(path, overLimit(limit, limits));
    return false;
  }
  budget.files--;
  budget.bytes -= bytes.length;
  return true;
}

export function listAs({ path, bytes, sha256, role }: Input, readAs: string, inspection: Inspection): void {
  inspection.list({ path, size: bytes.length, sha256, role, readAs });
}

export interface Extract {
  content: string;
  how: string;
  language?: Language;
  places?: readonly Place[];
}

/** Adds text drawn out of a file that has no lines of its own. A finding names the file, and quotes the text. */
export function readExtract({ path, sha256 }: Input, extract: Extract, inspection: Inspection): void {
  if (extract.content.trim() === '') return;
  const file = inspection.read({ path, sha256, content: '', language: 'text' });
  inspection.derive(file, { language: 'text', span: { start: 0, end: 0 }, ...extract });
}
