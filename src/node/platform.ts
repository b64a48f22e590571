import { hash } from 'node:crypto';
import type { Platform } from '../packet/platform.ts';

/** Most packets are folders of text, so everything but hashing loads when it is first needed. */
export const nodePlatform: Platform = {
  sha256: (bytes) => hash('sha256', bytes),
  openArchive: async (bytes, limits) => (await import('../archive/open.ts')).openArchive(bytes, limits),
  inflate: async (...input) => (await import('../archive/inflate.ts')).inflate(...input),
  readPdf: async (...input) => (await import('../pdf/read.ts')).readPdf(...input),
};
