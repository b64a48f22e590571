import type { PacketFile } from '../../model.ts';
import { overLimit } from '../../packet/limits.ts';
import type { Inspection } from '../inspection.ts';
import { readBinary } from './binary.ts';
import { readContainer } from './container.ts';
import { decodingsOf, isMostlyAscii, plainText } from './decodings.ts';
import { InnerData } from './inner-data.ts';
import { type Input, listAs, type ReadMember } from './input.ts';
import { announcedFormat } from './magic.ts';
import { readMedia } from './media.ts';
import { isPdf, readPdf } from './pdf.ts';
import { readText } from './text-file.ts';

/** Reads a file as what its content says it is, and lists it with how it was read. */
export async function inspectFile(file: PacketFile, inspection: Inspection): Promise<void> {
  const input = { ...file, depth: 0 };
  if (file.role === 'signature') {
    const { readSignatureFile } = await import('./signature.ts');
    if (readSignatureFile(input, inspection)) return;
  }
  await inspectInput(input, inspection);
}

export async function inspectInput(input: Input, inspection: Inspection): Promise<void> {
  const { bytes } = input;
  const readMember = memberReader(input, inspection);
  listAs(input, 'not read', inspection);
  const content = plainText(bytes);
  if (isPdf(bytes)) return readPdf(input, content, readMember, inspection);
  if (content !== null) return readText(input, [{ content, encoding: 'UTF-8' }], inspection);
  if (await readContainer(input, readMember, inspection)) return;

  const media = readMedia(bytes);
  const format = media ? null : announcedFormat(bytes);
  // A few magic bytes in front of a script do not make it an image.
  const decodings = media || (format && !(format.kind === 'media' && isMostlyAscii(bytes))) ? [] : decodingsOf(bytes);
  if (decodings.length > 0) await readText(input, decodings, inspection);
  else await readBinary(input, media, format, readMember, inspection);
  if (media || format?.kind === 'sealed' || format?.kind === 'native') return;
  // A self-extracting script or a data file can hold compressed streams anywhere.
  const inner = new InnerData(input, readMember, inspection, !format || format.kind === 'media');
  await inspection.attempt(input.path, async () => void (await inner.search(bytes)));
  inner.finish('its compressed data');
}

function memberReader(container: Input, inspection: Inspection): ReadMember {
  const { limits, platform } = inspection;
  return async (name, bytes, isOfficePart) => {
    const path = `${container.path}!/${name}`;
    if (container.depth >= limits.nestedContainers)
      return inspection.gap(container.path, overLimit('nestedContainers', limits));
    if (bytes.length > limits.fileBytes) return inspection.gap(path, overLimit('fileBytes', limits));
    const member = {
      path,
      bytes,
      sha256: platform.sha256(bytes),
      role: container.role,
      depth: container.depth + 1,
      isOfficePart,
    };
    await inspection.attempt(path, () => inspectInput(member, inspection));
  };
}
