import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
export function inspectProse(_text: Text, _inspection: Inspection): void | Promise<void> {}
