import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Repair } from '../../check/repair.ts';
import { SkillwaxError } from '../../model.ts';
import { fileError } from './files.ts';
import { writeAtomic } from './write-atomic.ts';

export function applyRepair(folder: string, { file, path, bytes }: Repair): void {
  const [from, to] = [join(folder, file.path), join(folder, path)];
  try {
    if (!readFileSync(from).equals(file.bytes)) throw new SkillwaxError('io', 'it changed while it was being checked');
    if (bytes !== file.bytes) writeAtomic(from, bytes);
    if (to !== from) renameSync(from, to);
  } catch (error) {
    throw fileError('repair', from, error);
  }
}
