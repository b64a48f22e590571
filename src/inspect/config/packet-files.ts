import { decodeText } from '../../formats/text.ts';
import type { PacketFile } from '../../model.ts';
import type { Inspection } from '../inspection.ts';
import { languageOf } from '../text/language.ts';
import type { Text } from '../text/text.ts';

/** A packet's files as an agent would find them. Case is ignored, as it is on macOS and Windows. */
export class PacketFiles {
  private readonly inspection: Inspection;
  private readonly texts = new Map<PacketFile, Text>();
  private byPath: Map<string, PacketFile> | undefined;
  private stems: Set<string> | undefined;

  constructor(inspection: Inspection) {
    this.inspection = inspection;
  }

  at(path: string): PacketFile | undefined {
    this.byPath ??= new Map(this.inspection.packet.files.map((file) => [file.path.toLowerCase(), file]));
    return this.byPath.get(path.normalize('NFC').toLowerCase());
  }

  /** Whether some file or folder has this name, whatever its ending. It rules most words out at once. */
  mayHold(name: string): boolean {
    this.stems ??= new Set(this.inspection.packet.files.flatMap(({ path }) => path.split('/').slice(-2).map(stemOf)));
    return this.stems.has(stemOf(name.normalize('NFC')));
  }

  /** Empty for a binary file, whose strings are derived from it. */
  textOf(file: PacketFile): Text {
    return this.texts.get(file) ?? this.inspection.textAt(file.path) ?? this.read(file);
  }

  /** A loader goes by the name, so a file that begins like an image is read as text all the same. */
  asLoaded(file: PacketFile): Text {
    const text = this.textOf(file);
    const isOther = text.how !== undefined || (text.content === '' && file.bytes.length > 0);
    return isOther && !this.texts.has(file) ? this.read(file) : text;
  }

  private read(file: PacketFile): Text {
    const { path, sha256, bytes } = file;
    const { text: content } = decodeText(bytes);
    const text = this.inspection.read({ path, sha256, content, language: languageOf(path, content) });
    this.texts.set(file, text);
    return text;
  }
}

function stemOf(name: string): string {
  return name.toLowerCase().replace(/\.\w*$/, '');
}

/** Empty for the packet's root. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** Null when the path is absolute, a URL, or leads out of the packet. */
export function resolvePath(folder: string, relative: string): string | null {
  if (/^(?:[/\\~]|[A-Za-z]+:)/.test(relative)) return null;
  const parts = folder === '' ? [] : folder.split('/');
  for (const part of relative.split(/[/\\]/)) {
    if (part === '..' && parts.pop() === undefined) return null;
    if (part !== '..' && part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}
