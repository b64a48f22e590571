import type { Inspection } from '../inspection.ts';
export function inspectConfig(_inspection: Inspection): void | Promise<void> {}
