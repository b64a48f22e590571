import { counted, sizeInWords } from '../formats/words.ts';
import type { Limits } from '../model.ts';

const MIB = 1024 * 1024;

export const DEFAULT_LIMITS: Limits = {
  packetBytes: 256 * MIB,
  fileBytes: 64 * MIB,
  files: 20_000,
  pathDepth: 64,
  nestedContainers: 3,
  frontmatterBytes: 64 * 1024,
};

/** The reason of the gap that passing a limit leaves. */
export function overLimit(limit: keyof Limits, limits: Limits): string {
  const described: Record<keyof Limits, string> = {
    packetBytes: `${sizeInWords(limits.packetBytes)} for an expanded packet`,
    fileBytes: `${sizeInWords(limits.fileBytes)} for one file`,
    files: counted(limits.files, 'file'),
    pathDepth: `${limits.pathDepth} for path depth`,
    nestedContainers: counted(limits.nestedContainers, 'nested container'),
    frontmatterBytes: `${sizeInWords(limits.frontmatterBytes)} for frontmatter`,
  };
  return `over the limit of ${described[limit]}`;
}
