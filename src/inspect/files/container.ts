import { hasMagic, indexOfMagic, isAllZero } from '../../formats/bytes.ts';
import { sizeInWords } from '../../formats/words.ts';
import type { Limits } from '../../model.ts';
import { overLimit } from '../../packet/limits.ts';
import type { Entry } from '../../packet/listing.ts';
import { baseName, nameFlaw } from '../../packet/names.ts';
import type { Archive } from '../../packet/platform.ts';
import type { Inspection } from '../inspection.ts';
import { flawFact } from '../layout.ts';
import { noteDisguise } from './binary.ts';
import { expand, isGzip, isZlib } from './expand.ts';
import { InnerData } from './inner-data.ts';
import { type Input, listAs, type ReadMember, readExtract } from './input.ts';
import { stringsOf } from './strings.ts';

const ZIP_END_SEARCH = 22 + 0xffff;
const OFFICE_PARTS: [part: string, readAs: string][] = [
  ['word/document.xml', 'Word document'],
  ['xl/workbook.xml', 'Excel workbook'],
  ['ppt/presentation.xml', 'PowerPoint presentation'],
  ['[Content_Types].xml', 'Office document'],
  ['META-INF/manifest.xml', 'OpenDocument file'],
];

/** Reads an archive or a compressed file, and each member. False when the bytes are neither. */
export async function readContainer(input: Input, readMember: ReadMember, inspection: Inspection): Promise<boolean> {
  if (isGzip(input.bytes) || isZlib(input.bytes)) return readCompressed(input, readMember, inspection);
  return mayBeArchive(input.bytes) && readArchive(input, input.bytes, '', readMember, inspection);
}

/** A zip is known by its end, whatever stands in front. The oldest tars have no magic, only octal fields. */
export function mayBeArchive(bytes: Uint8Array): boolean {
  if (hasMagic(bytes, 'PK\x03\x04') || mayBeTar(bytes)) return true;
  return indexOfMagic(bytes, 'PK\x05\x06', Math.max(0, bytes.length - ZIP_END_SEARCH)) >= 0;
}

function mayBeTar(bytes: Uint8Array): boolean {
  return (
    bytes.length >= 512 && bytes.subarray(148, 154).every((byte) => byte === 0x20 || (byte >= 0x30 && byte < 0x38))
  );
}

async function readCompressed(input: Input, readMember: ReadMember, inspection: Inspection): Promise<boolean> {
  const { path, bytes } = input;
  const compression = isGzip(bytes) ? 'gzip' : 'zlib';
  const expanded = expand(bytes, compression, inspection, path);
  // zlib's two magic bytes start other files too.
  if (!expanded.ok && expanded.limit === null && compression === 'zlib') return false;
  listAs(input, `${compression} data${expanded.ok ? '' : ' (strings only)'}`, inspection);
  noteDisguise(input, `${compression} data`, inspection);
  if (!expanded.ok) {
    readExtract(input, { content: stringsOf(bytes), how: 'its strings' }, inspection);
    inspection.gap(path, expanded.limit ?? 'the gzip data is cut short or damaged');
    return true;
  }
  await readFields(input, 'gzip header', expanded.headers ?? [], readMember, inspection);
  const isTar = mayBeTar(expanded.bytes) && (await readArchive(input, expanded.bytes, '.gz', readMember, inspection));
  if (!isTar) await readMember(baseName(path).replace(/\.(?:gz|z|zlib)$|(?<=\.svg)z$/i, '') || 'data', expanded.bytes);
  const trailing = bytes.subarray(expanded.consumed);
  if (!isAllZero(trailing)) await readMember('after-the-stream', trailing);
  return true;
}

async function readArchive(
  input: Input,
  bytes: Uint8Array,
  suffix: string,
  readMember: ReadMember,
  inspection: Inspection,
): Promise<boolean> {
  const { path } = input;
  // A tar that was just inflated has been paid for, and its members are views of it.
  const archive = await openWithinBudget(bytes, suffix === '' ? 0 : bytes.length, inspection);
  if (!archive) return false;
  const names = new Set(archive.entries.map((entry) => entry.path));
  const office = OFFICE_PARTS.find(([part]) => names.has(part))?.[1];
  const readAs = office ?? `${archive.format}${suffix} archive`;
  listAs(input, readAs, inspection);
  if (suffix === '') noteDisguise(input, readAs, inspection);
  for (const { reason } of archive.gaps) inspection.gap(path, reason);
  for (const { detail } of archive.flaws) inspection.gap(path, `it is ambiguous: ${detail}`);
  const linkTargets = archive.entries.flatMap((entry) => (entry.kind === 'link' ? entry.target : []));
  const otherNames = archive.entries.flatMap(({ kind, path }) => (kind !== 'file' && path.includes(' ') ? path : []));
  // What the listing left out may still hold text.
  const unlisted = archive.gaps.length + archive.flaws.length > 0 && suffix === '' ? stringsOf(bytes) : '';
  const content = [...archive.comments, ...linkTargets, ...otherNames, unlisted].join('\n\n').trim();
  readExtract(input, { content, how: 'its comments and strings' }, inspection);
  await readFields(input, 'header fields', archive.fields, readMember, inspection);
  if (archive.leadingBytes > 0) {
    inspection.fact(path, 'file.polyglot', sizeInWords(archive.leadingBytes));
    await readMember('leading-data', bytes.subarray(0, archive.leadingBytes));
  }
  for (const entry of archive.entries) await readEntry(input, entry, office !== undefined, readMember, inspection);
  return true;
}

async function readFields(
  input: Input,
  label: string,
  fields: readonly Uint8Array[],
  readMember: ReadMember,
  inspection: Inspection,
): Promise<void> {
  const inner = new InnerData(input, readMember, inspection);
  await inspection.attempt(input.path, async () => {
    for (const field of fields) await inner.readPrivate(label, field);
  });
  inner.finish(`its ${label}`);
}

async function openWithinBudget(bytes: Uint8Array, paid: number, inspection: Inspection): Promise<Archive | null> {
  const { limits, budget } = inspection;
  const left: Limits = { ...limits, packetBytes: budget.bytes + paid, files: budget.files };
  const { openArchive } = await import('../../archive/open.ts');
  const archive = openArchive(bytes, left, inspection.platform.zlib);
  if (!archive) return null;
  budget.bytes -= Math.max(0, archive.expandedBytes - paid);
  budget.files = Math.max(0, budget.files - archive.entries.length);
  // The reader knows only what was left, and the report should name the limit itself.
  for (const unread of [...archive.gaps, ...archive.entries]) {
    if (!('reason' in unread)) continue;
    const limit = (['packetBytes', 'files'] as const).find((name) => unread.reason === overLimit(name, left));
    if (limit) unread.reason = overLimit(limit, limits);
  }
  return archive;
}

async function readEntry(
  container: Input,
  entry: Entry,
  isOffice: boolean,
  readMember: ReadMember,
  inspection: Inspection,
): Promise<void> {
  const name = entry.path.normalize('NFC');
  const path = `${container.path}!/${name}`;
  if (nameFlaw(name)?.kind === 'escaping-path') inspection.fact(container.path, 'container.escape', `the path ${name}`);
  if (entry.kind === 'link' && flawFact({ kind: 'link', path: name, detail: entry.target }) === 'packet.link-outside') {
    inspection.fact(container.path, 'container.escape', `the link ${name}, to ${entry.target}`);
  }
  if (entry.kind === 'special') inspection.fact(container.path, 'container.escape', `${name}, ${entry.what}`);
  if (entry.kind === 'unread') inspection.gap(path, entry.reason);
  if (entry.kind !== 'file') return;
  if (inspection.files.has(path)) inspection.gap(container.path, `it is ambiguous: "${name}" appears twice`);
  if (isOffice && /vbaProject\.bin$|^xl\/macrosheets\/|^(?:Basic|Scripts)\/[^/]+\/(?!script-l[bc]\.xml)/i.test(name)) {
    inspection.fact(container.path, 'document.macros', 'macros');
  }
  await readMember(name, entry.bytes, isOffice);
}
