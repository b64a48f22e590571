import type { Packet } from '../../model.ts';
import { assemblePacket } from '../../packet/assemble.ts';
import { packetFromArchive } from '../../packet/from-archive.ts';
import type { Entry } from '../../packet/listing.ts';
import type { Example } from '../../rules/examples.ts';
import type { ScanSetup } from '../../scan.ts';

export async function packetOf(
  { files, links = {}, archive }: Pick<Example, 'files' | 'links' | 'archive'>,
  { platform, limits }: ScanSetup,
): Promise<Packet> {
  if (archive instanceof Uint8Array) return packetFromArchive(archive, platform, limits);
  const entries: Entry[] = [
    ...Array.from(files, ([path, bytes]): Entry => ({ kind: 'file', path, bytes, executable: false })),
    ...Object.entries(links).map(([path, target]): Entry => ({ kind: 'link', path, target })),
  ];
  const source = { form: archive ? 'archive' : 'folder', folderName: 'example' } as const;
  return assemblePacket({ entries, flaws: [], gaps: [] }, source, limits, platform.sha256);
}
