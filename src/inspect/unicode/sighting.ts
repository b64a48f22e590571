import type { Span } from '../../model.ts';

/** Each is the fact `unicode.KIND`. `stray` is what copying and pasting leaves behind. */
export type SightingKind =
  'message' | 'override' | 'reordering' | 'invisible' | 'stray' | 'escape' | 'control' | 'lookalike';

export interface Sighting extends Span {
  kind: SightingKind;
  value: string;
  /** For a message, the characters that carry it. */
  how?: string;
}
