import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
export function inspectEncodings(_text: Text, _inspection: Inspection): void | Promise<void> {}
