import { hasMagic, u16le, u32be, u32le } from '../../formats/bytes.ts';
import { SEALED } from '../../formats/sealed-magic.ts';

/** `sealed` is a container that skillwax cannot open. */
export type BinaryKind = 'native' | 'bytecode' | 'sealed' | 'media' | 'data' | 'compound';

export interface BinaryFormat {
  kind: BinaryKind;
  name: string;
}

export const DAMAGED_IMAGE = 'cut or damaged image';

const SMALLEST_MEASURED = 256;

type Test = string | ((bytes: Uint8Array) => boolean);

const at = (offset: number, magic: string) => (bytes: Uint8Array) => hasMagic(bytes, magic, offset);

const FORMATS: Record<BinaryKind, [name: string, ...tests: Test[]][]> = {
  native: [
    ['ELF program', '\x7fELF'],
    ['Windows program', (bytes) => hasMagic(bytes, 'MZ') && hasMagic(bytes, 'PE\0\0', u32le(bytes, 0x3c))],
    ['Mach-O program', '\xcf\xfa\xed\xfe', '\xce\xfa\xed\xfe', '\xfe\xed\xfa\xce', '\xfe\xed\xfa\xcf', isUniversal],
    ['static library', '!<arch>\n/', '!<arch>\n#1/', '!<arch>\n__.SYMDEF'],
    ['Windows shortcut', 'L\0\0\0\x01\x14\x02\0'],
  ],
  bytecode: [
    ['Python bytecode', isPythonBytecode],
    ['Python pickle', (bytes) => bytes[0] === 0x80 && [2, 3, 4, 5].includes(bytes[1] ?? 0) && bytes.at(-1) === 0x2e],
    ['Java class', '\xca\xfe\xba\xbe'],
    ['WebAssembly module', '\0asm'],
    ['Lua bytecode', '\x1bLua', '\x1bLJ'],
    ['Android bytecode', 'dex\n0'],
    ['V8 bytecode', at(2, '\xde\xc0')],
    ['compiled AppleScript', 'FasdUAS'],
  ],
  sealed: [
    ['7-Zip archive', SEALED.sevenZip],
    ['RAR archive', SEALED.rar],
    ['xz data', SEALED.xz],
    ['bzip2 data', (bytes) => hasMagic(bytes, 'BZh') && hasMagic(bytes, '1AY&SY', 4)],
    ['zstd data', '\x28\xb5\x2f\xfd'],
    ['LZ4 data', '\x04\x22\x4d\x18'],
    ['LZMA data', '\x5d\0\0', 'LZIP\x01'],
    ['compress data', '\x1f\x9d'],
    ['cabinet archive', 'MSCF\0\0\0\0'],
    ['Debian package', '!<arch>\n'],
    ['RPM package', '\xed\xab\xee\xdb'],
    ['macOS installer', 'xar!\0'],
    [
      'disk image',
      at(0x8001, 'CD001'),
      'hsqs',
      'QFI\xfb',
      'KDMV',
      'vhdxfile',
      (bytes) => hasMagic(bytes, 'koly', bytes.length - 512),
    ],
    ['git pack', 'PACK\0\0\0'],
    ['encrypted data', 'Salted__', 'age-encryption.org/', '\x8c\x0d\x04', '\0GITCRYPT'],
  ],
  media: [
    ['TIFF image', 'II*\0', 'MM\0*'],
    ['Photoshop image', '8BPS\0'],
    ['JPEG XL image', '\0\0\0\x0cJXL '],
    ['JPEG 2000 image', '\0\0\0\x0cjP  '],
    ['Apple icon', 'icns\0'],
    ['Windows metafile', at(40, ' EMF'), '\xd7\xcd\xc6\x9a'],
    ['MP3 audio', 'ID3\x02', 'ID3\x03', 'ID3\x04', '\xff\xfb', '\xff\xfa', '\xff\xf3', '\xff\xf2', '\xff\xe3'],
    ['AAC audio', '\xff\xf1', '\xff\xf9'],
    ['AIFF audio', at(8, 'AIFF')],
    ['Ogg media', 'OggS\0'],
    ['FLAC audio', 'fLaC'],
    ['MIDI music', 'MThd\0'],
    ['WebM or Matroska video', '\x1a\x45\xdf\xa3'],
    ['glTF model', 'glTF\x02'],
    ['font collection', 'ttcf\0'],
    ['EOT font', (bytes) => u32le(bytes, 0) === bytes.length && hasMagic(bytes, 'LP', 34)],
    [DAMAGED_IMAGE, '\x89PNG\r\n\x1a\n', '\xff\xd8\xff', 'GIF87a', 'GIF89a'],
    ['WAV audio', at(8, 'WAVEfmt')],
  ],
  data: [
    ['SQLite database', 'SQLite format 3\0'],
    ['NumPy array', '\x93NUMPY'],
    ['HDF5 data', '\x89HDF\r\n'],
    ['Parquet data', 'PAR1'],
    ['Arrow data', 'ARROW1'],
    ['model weights', 'GGUF', (bytes) => u32le(bytes, 4) === 0 && hasMagic(bytes, '{"', 8)],
    ['property list', 'bplist0'],
    ['gettext catalogue', '\xde\x12\x04\x95'],
    ['Finder settings', '\0\0\0\x01Bud1'],
    ['AppleDouble metadata', '\0\x05\x16\x07'],
    ['git index', 'DIRC\0'],
  ],
  compound: [['compound document', '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1']],
};

/** The format that binary data announces in its first bytes. */
export function announcedFormat(bytes: Uint8Array): BinaryFormat | null {
  for (const [kind, formats] of Object.entries(FORMATS)) {
    for (const [name, ...tests] of formats) {
      const matches = tests.some((test) => (typeof test === 'string' ? hasMagic(bytes, test) : test(bytes)));
      if (matches) return { kind: kind as BinaryKind, name };
    }
  }
  return null;
}

/** Java shares these four bytes. It follows them with a version of 45 or more, and Mach-O with a small count. */
function isUniversal(bytes: Uint8Array): boolean {
  return (hasMagic(bytes, '\xca\xfe\xba\xbe') || hasMagic(bytes, '\xca\xfe\xba\xbf')) && u32be(bytes, 4) < 45;
}

/** A version number and CR LF, then a marshalled code object after a header of 8, 12 or 16 bytes. */
function isPythonBytecode(bytes: Uint8Array): boolean {
  const hasCode = [8, 12, 16].some((offset) => ((bytes[offset] ?? 0) & 0x7f) === 0x63);
  const version = u16le(bytes, 0);
  return hasMagic(bytes, '\r\n', 2) && hasCode && (version < 0x2000 || version > 0xf000);
}

/** Compares the entropy with what chance would give for so many bytes. */
export function looksRandom(bytes: Uint8Array): boolean {
  if (bytes.length < SMALLEST_MEASURED) return false;
  const counts = new Uint32Array(256);
  for (let at = 0; at < bytes.length; at++) (counts[bytes[at] ?? 0] as number)++;
  const bits = counts.reduce(
    (sum, count) => (count ? sum - (count / bytes.length) * Math.log2(count / bytes.length) : sum),
    0,
  );
  return bits > 7.85 - 220 / bytes.length;
}
