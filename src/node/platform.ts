import { hash } from 'node:crypto';
import type { Platform } from '../packet/platform.ts';
import * as zlib from './zlib.ts';

export const nodePlatform: Platform = {
  sha256: (bytes) => hash('sha256', bytes),
  zlib,
  readPdf: async (...input) => (await import('./pdf-process.ts')).readPdf(...input),
};
