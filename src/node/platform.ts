import { hash } from 'node:crypto';
import type { Platform } from '../packet/platform.ts';

export const nodePlatform: Platform = {
  sha256: (bytes) => hash('sha256', bytes),
};
