/** Builds archives byte by byte, faults included, with none of the code under test. */
import { crc32, deflateRawSync } from 'node:zlib';

export const bytesOf = (...parts: (string | Uint8Array)[]) => Buffer.concat(parts.map((part) => Buffer.from(part)));
export const raw = (text: string) => Buffer.from(text, 'latin1');

export function le(width: number, ...values: number[]) {
  const bytes = Buffer.alloc(width * values.length);
  for (const [index, value] of values.entries()) bytes.writeUIntLE(value, index * width, Math.min(width, 6));
  return bytes;
}

export const be = (width: number, value: number) => le(width, value).reverse();

export interface ZipMember {
  name: string | Uint8Array;
  content?: string | Uint8Array;
  method?: number;
  flags?: number;
  mode?: number;
  dosAttributes?: number;
  extra?: Uint8Array;
  comment?: string;
  /** The stored bytes, in place of the compressed content. */
  data?: Uint8Array;
  crc?: number;
  size?: number;
  offset?: number;
  descriptor?: boolean;
  /** Left out of the directory. */
  unlisted?: boolean;
  /** What the local header says instead. */
  local?: Partial<ZipMember>;
}

function zipFields(member: ZipMember, data: Uint8Array, isDeferred = false) {
  const content = Buffer.from(member.content ?? '');
  const sizes = [member.crc ?? crc32(content), data.length, member.size ?? content.length];
  const flags = (member.flags ?? 0) | (member.descriptor ? 8 : 0);
  return bytesOf(
    le(2, 20, flags, member.method ?? 8, 0, 33),
    isDeferred ? le(4, 0, 0, 0) : le(4, ...sizes),
    le(2, Buffer.from(member.name).length, member.extra?.length ?? 0),
  );
}

export function zipOf(members: ZipMember[] | Record<string, string | Uint8Array>, options = {}) {
  const { prefix = '', comment = '', count } = options;
  const list = Array.isArray(members) ? members : Object.entries(members).map(([name, content]) => ({ name, content }));
  const body = [Buffer.from(prefix)];
  const directory = [];
  let offset = body[0].length;
  for (const member of list) {
    const content = Buffer.from(member.content ?? '');
    const data = member.data ?? ((member.method ?? 8) === 8 ? deflateRawSync(content) : content);
    const local = { ...member, ...member.local };
    const fields = zipFields(member, data);
    const descriptor = member.descriptor ? bytesOf('PK\x07\x08', fields.subarray(10, 22)) : '';
    const header = bytesOf('PK\x03\x04', zipFields(local, data, member.descriptor), local.name, local.extra ?? '');
    const attributes = (member.mode ?? 0) * 0x10000 + (member.dosAttributes ?? 0);
    const note = Buffer.from(member.comment ?? '');
    const tail = [
      le(2, note.length, 0, 0),
      le(4, attributes, member.offset ?? offset),
      member.name,
      member.extra ?? '',
      note,
    ];
    if (!member.unlisted) directory.push(bytesOf('PK\x01\x02', le(2, member.mode ? 0x314 : 20), fields, ...tail));
    body.push(bytesOf(header, data, descriptor));
    offset += body.at(-1).length;
  }
  const listed = Buffer.concat(directory);
  const entries = count ?? directory.length;
  const end = bytesOf('PK\x05\x06', le(2, 0, 0, entries, entries), le(4, listed.length, offset));
  return bytesOf(Buffer.concat(body), listed, end, le(2, Buffer.from(comment).length), comment);
}

export interface TarMember {
  name: string | Uint8Array;
  content?: string | Uint8Array;
  type?: string;
  mode?: number;
  link?: string;
  prefix?: string;
  size?: number;
}

export function tarBlocks({ name, content = '', type = '0', mode = 0o644, link = '', prefix = '', size }: TarMember) {
  const data = Buffer.from(content);
  const header = Buffer.alloc(512);
  Buffer.from(name).copy(header, 0, 0, 100);
  header.write(`${mode.toString(8).padStart(7, '0')}\0`, 100);
  header.write(`${(size ?? data.length).toString(8).padStart(11, '0')}\0`, 124);
  header.write(`        ${type}${link}`, 148);
  header.write('ustar\x0000', 257);
  header.write(prefix, 345);
  const sum = header.reduce((total, byte) => total + byte, 0);
  header.write(`${sum.toString(8).padStart(6, '0')}\0`, 148);
  return bytesOf(header, data, Buffer.alloc((512 - (data.length % 512)) % 512));
}

export function pax(values: Record<string, string | Uint8Array>, type = 'x'): TarMember {
  const records = Object.entries(values).map(([key, value]) => {
    const rest = bytesOf(` ${key}=`, value, '\n');
    return bytesOf(String(rest.length + String(rest.length + String(rest.length).length).length), rest);
  });
  return { name: 'PaxHeader', type, content: Buffer.concat(records) };
}

export function tarOf(members: TarMember[] | Record<string, string | Uint8Array>) {
  const list = Array.isArray(members)
    ? members
    : Object.entries(members).flatMap(([name, content]) => [pax({ path: name }), { name: 'short', content }]);
  return Buffer.concat([...list.map(tarBlocks), Buffer.alloc(1024)]);
}
