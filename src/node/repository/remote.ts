import * as v from 'valibot';
import { type Limits, messageOf, type Packet } from '../../model.ts';
import { isPluginPacket, skillFileOf } from '../../packet/layout.ts';
import type { Entry } from '../../packet/listing.ts';
import { declaresMore } from '../../packet/repository/divide.ts';
import { listingOfUnread, type Part, type PartPacket, packetOfPart } from '../../packet/repository/part.ts';
import { tidyPath } from '../../packet/repository/tree.ts';
import { nodePlatform } from '../platform.ts';
import type { Source } from '../sources/source.ts';

const text = v.optional(v.string());
const Remote = v.object({
  source: v.picklist(['github', 'url', 'git-subdir', 'archive']),
  ...{ repo: text, url: text, path: text, ref: text, sha: text, sha256: text },
});

/** The address of a remote plugin. Only https: the marketplace file must not send a scan to this machine's own files. */
export function remoteAddress(source: unknown): string | null {
  if (!v.is(Remote, source)) return null;
  const named = source.repo ?? source.url ?? '';
  const url = /^[\w.-]+\/[\w.-]+$/.test(named) ? `https://github.com/${named}` : named;
  const folder = tidyPath(source.path ?? '');
  if (!/^https:\/\/[^#\s]+$/.test(url) || folder === null) return null;
  if (source.source === 'archive') return url;
  return `git+${url}#${source.sha ?? source.ref ?? 'HEAD'}${folder && `:${folder}`}`;
}

export type Open = <Result>(address: string, work: (source: Source) => Promise<Result>) => Promise<Result>;

/** A remote plugin's files with its entry. One that cannot be fetched is a packet with a gap. */
export async function readRemotePart(part: Part, open: Open, limits: Limits): Promise<PartPacket> {
  const { listed } = part;
  const hash = nodePlatform.sha256;
  try {
    const packet = await fetched(listed?.source, open);
    const isPacket = isPluginPacket(packet) || skillFileOf(packet) !== undefined;
    if (!listed || (isPacket && !declaresMore(listed))) return { packet, entryFile: null };
    const entries = packet.files.map((file): Entry => ({ kind: 'file', ...file }));
    const listing = { entries, flaws: packet.flaws, gaps: packet.gaps };
    return packetOfPart({ ...part, unread: undefined }, listing, packet.folderName ?? listed.name, limits, hash);
  } catch (error) {
    return packetOfPart(
      part,
      listingOfUnread(part, `it is a remote plugin, and was not read: ${messageOf(error)}`),
      '',
      limits,
      hash,
    );
  }
}

async function fetched(source: unknown, open: Open): Promise<Packet> {
  const address = remoteAddress(source);
  if (address === null) throw new Error('only a git repository or an archive at an https address can be fetched');
  const { packet } = await open(address, async (opened) =>
    opened.kind === 'tree' ? opened.tree.read(opened.tree.start) : opened.sourced,
  );
  const { sha256 } = v.parse(Remote, source);
  if (sha256 && sha256.toLowerCase() !== packet.archiveSha256)
    throw new Error('it is not the archive that its entry pins');
  return packet;
}
