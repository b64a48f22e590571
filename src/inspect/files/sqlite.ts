import { u16be } from '../../formats/bytes.ts';
import { stringsOf } from './strings.ts';

const FILE_HEADER = 100;
const SMALLEST_PAGE = 512;
const TABLE_LEAF = 0x0d;
const NUMBER_SIZES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0];
const FIRST_STRING_TYPE = 12;

/** A row's values touch, so among the file's strings the last word of one runs into the first of the next. */
export function sqliteValues(bytes: Uint8Array): string {
  const pageSize = u16be(bytes, 16) === 1 ? 0x1_0000 : u16be(bytes, 16);
  if (pageSize < SMALLEST_PAGE) return '';
  const pages: string[] = [];
  for (let start = 0; start < bytes.length; start += pageSize) {
    const page = bytes.subarray(start, start + pageSize);
    const header = start === 0 ? FILE_HEADER : 0;
    if (page[header] === TABLE_LEAF) pages.push(stringsOf(valuesApart(page, header), { wide: false }));
  }
  return pages.join('\n\n');
}

/** The page's values with a NUL after each. Rows of a damaged page can overlap, so each step uses up room. */
function valuesApart(page: Uint8Array, header: number): Uint8Array {
  const apart = new Uint8Array(page.length);
  let length = 0;
  let at = 0;
  const varint = (): number => {
    let value = 0;
    for (let count = 0; count < 9; count++) {
      const byte = page[at++] ?? 0;
      value = value * 128 + (byte & 0x7f);
      if (byte < 0x80) break;
    }
    return value;
  };
  for (let row = 0; row < u16be(page, header + 3) && length++ < apart.length; row++) {
    at = u16be(page, header + 8 + 2 * row);
    const [_payloadSize, _rowId] = [varint(), varint()];
    const typesEnd = at + varint();
    for (let value = typesEnd; at < typesEnd && length < apart.length; length++) {
      const type = varint();
      const size = NUMBER_SIZES[type] ?? Math.floor((type - FIRST_STRING_TYPE) / 2);
      const text = page.subarray(value, value + Math.min(size, apart.length - length));
      apart.set(text, length);
      length += text.length;
      value += size;
    }
  }
  return apart;
}
