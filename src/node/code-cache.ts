// Compiling JavaScript is a fifth of a short scan, so the build saves V8's bytecode for the files that common commands load.
import { openSync, readFileSync, readSync } from 'node:fs';
import Module from 'node:module';
import { basename, dirname, join } from 'node:path';
import { Script } from 'node:vm';

export const CACHE_FILE = 'code-cache.bin';
/** V8 checks only its own version, which several releases of Node share with different patches. */
const RUNTIME = `${process.version} ${process.versions.v8} ${process.platform} ${process.arch}`;
const INDEX_BYTES = 16_384;

/** The file starts with this as a line of JSON, padded with spaces. */
interface Index {
  runtime: string;
  /** By name: where its source starts, which its bytecode follows, and their lengths. */
  files: Record<string, [start: number, source: number, bytecode: number]>;
}

/** Loads the bundle's files as Node would, with their saved bytecode where it fits. It writes nothing. */
export class BundleLoader {
  /** By name, what has been loaded. */
  readonly loaded = new Map<string, { source: Buffer; script: Script }>();
  private readonly nodeRequire: NodeJS.Require;
  private readonly cache: { descriptor: number; files: Index['files'] } | null;

  constructor(folder: string, nodeRequire: NodeJS.Require) {
    this.nodeRequire = nodeRequire;
    this.cache = openCache(join(folder, CACHE_FILE));
  }

  load(file: string): unknown {
    // Node's own list, so that a file which it loads too is still run only once.
    const { cache: modules } = this.nodeRequire;
    const known = modules[file];
    if (known) return known.exports;
    const source = readFileSync(file);
    const code = `(function (exports, require, module, __filename, __dirname) {${source.toString().replace(/^#!/, '//')}\n})`;
    // Bytecode records the name. A copy, since a slice of the path would bring the builder's folder along.
    const filename = Buffer.from(`skillwax/${basename(file)}`).toString();
    const script = new Script(code, { filename, cachedData: this.bytecodeOf(basename(file), source) });
    this.loaded.set(basename(file), { source, script });
    const module = Object.assign(new Module(file), { filename: file });
    modules[file] = module;
    const folder = dirname(file);
    const require = (id: string): unknown => (id.startsWith('.') ? this.load(join(folder, id)) : this.nodeRequire(id));
    script.runInThisContext()(module.exports, require, module, file, folder);
    module.loaded = true;
    return module.exports;
  }

  /** The bytecode of all that has been loaded and run so far, as the content of a cache file. */
  save(): Buffer {
    const index: Index = { runtime: RUNTIME, files: {} };
    const parts: Buffer[] = [];
    let start = INDEX_BYTES;
    for (const [name, { source, script }] of this.loaded) {
      const bytecode = script.createCachedData();
      index.files[name] = [start, source.length, bytecode.length];
      parts.push(source, bytecode);
      start += source.length + bytecode.length;
    }
    const head = Buffer.from(JSON.stringify(index).padEnd(INDEX_BYTES));
    if (head.length > INDEX_BYTES) throw new Error('the code cache has too many files for its index');
    return Buffer.concat([head, ...parts]);
  }

  /** V8 compares only a source's length, so a file that was edited in place would otherwise run as it was before. */
  private bytecodeOf(name: string, source: Buffer): Buffer | undefined {
    const entry = this.cache?.files[name];
    if (!this.cache || !entry) return undefined;
    const [start, sourceLength, bytecodeLength] = entry;
    const saved = readAt(this.cache.descriptor, start, sourceLength + bytecodeLength);
    const fits = saved.length === sourceLength + bytecodeLength && source.equals(saved.subarray(0, sourceLength));
    return fits ? saved.subarray(sourceLength) : undefined;
  }
}

/** Null when it is missing, damaged or made by another Node. The command then only starts more slowly. */
function openCache(path: string): BundleLoader['cache'] {
  try {
    const descriptor = openSync(path, 'r');
    const { runtime, files }: Index = JSON.parse(readAt(descriptor, 0, INDEX_BYTES).toString());
    return runtime === RUNTIME ? { descriptor, files } : null;
  } catch {
    return null;
  }
}

function readAt(descriptor: number, start: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafeSlow(length);
  return bytes.subarray(0, readSync(descriptor, bytes, 0, length, start));
}
