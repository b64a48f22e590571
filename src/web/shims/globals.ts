/** Node's globals, for the archive readers. The build injects them where they are named. */
import { Buffer } from 'buffer';

const lossyUtf8 = new TextDecoder('utf-8', { ignoreBOM: true });
const packageToString = Buffer.prototype.toString;

// The package replaces broken UTF-8 byte by byte and Node does not, so tar would read another name than in Node.
Buffer.prototype.toString = function (this: Buffer, encoding?: BufferEncoding, start?: number, end?: number): string {
  if (encoding === undefined || /^utf-?8$/i.test(encoding)) return lossyUtf8.decode(this.subarray(start, end));
  return packageToString.call(this, encoding, start, end);
};

export function setImmediate(task: () => void): void {
  queueMicrotask(task);
}

export { Buffer };
