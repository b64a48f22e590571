import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
export function inspectScripts(_text: Text, _inspection: Inspection): void | Promise<void> {}
export function connectScripts(_inspection: Inspection): void | Promise<void> {}
