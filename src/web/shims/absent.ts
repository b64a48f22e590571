/**
 * Stands in for Node's fs, zlib, path, stream and string_decoder, and for minizlib. yauzl and tar import them, and
 * never call them while they only list an archive that is in memory. If one ever did, the throw would leave a gap.
 */
export default function absent(): never {
  throw new Error('this part of Node does not exist in a browser');
}

export {
  absent as basename,
  absent as BrotliDecompress,
  absent as PassThrough,
  absent as posix,
  absent as Readable,
  absent as StringDecoder,
  absent as Transform,
  absent as Unzip,
  absent as Writable,
  absent as ZstdDecompress,
};
