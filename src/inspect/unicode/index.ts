import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
export function inspectUnicode(_text: Text, _inspection: Inspection): void | Promise<void> {}
export function inspectNames(_inspection: Inspection): void | Promise<void> {}
