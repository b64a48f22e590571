function spelled(hex: string): string {
  return hex.replace(/../g, (byte) => String.fromCharCode(Number.parseInt(byte, 16)));
}

/**
 * The magic numbers that leave a gap wherever they stand in a binary file. They are in hex so that skillwax's own saved
 * bytecode, which holds every string of its source, does not seem to hide such data.
 */
export const SEALED = {
  sevenZip: spelled('377abcaf271c'),
  rar: spelled('526172211a07'),
  xz: spelled('fd377a585a00'),
};
