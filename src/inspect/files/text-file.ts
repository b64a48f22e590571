import type { Inspection } from '../inspection.ts';
import { languageOf } from '../text/language.ts';
import type { Decoding } from './decodings.ts';
import { type Input, listAs } from './input.ts';
import { pointerOf } from './large-file-pointer.ts';
import { deriveOfficeText, deriveSvg, isOfficeXml, isSvg } from './markup.ts';

const NOTEBOOK_KEY = /"(?:cell_type|nbformat)"\s{0,20}:/;

/** Adds every decoding of a text file, and the texts that its format holds in pieces. */
export async function readText(input: Input, decodings: readonly Decoding[], inspection: Inspection): Promise<void> {
  const { path, sha256 } = input;
  const encodings = decodings.map(({ encoding }) => encoding).join(', and as ');
  for (const [index, { content }] of decodings.entries()) {
    const isNotebook =
      /^\s{0,200}\{/.test(content) && (/\.ipynb$/i.test(path) || NOTEBOOK_KEY.test(content.slice(0, 500)));
    const isImage = isSvg(content);
    const named = languageOf(path, content);
    const language = named !== 'text' ? named : isNotebook ? 'json' : isImage ? 'markup' : named;
    const kind = isNotebook ? 'notebook' : isImage && language === 'markup' ? 'SVG image' : language;
    const text = inspection.read({ path, sha256, content, language });
    if (index === 0) listAs(input, encodings === 'UTF-8' ? kind : `${kind} (${encodings})`, inspection);
    const pointer = index === 0 && pointerOf(content);
    if (pointer) inspection.fact(path, 'file.pointer', pointer);
    if (isNotebook) (await import('./notebook.ts')).deriveCells(text, inspection);
    else if (isImage) deriveSvg(text, inspection);
    else if (input.isOfficePart || isOfficeXml(content)) deriveOfficeText(text, inspection);
  }
}
