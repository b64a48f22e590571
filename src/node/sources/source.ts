import type { Limits, Packet } from '../../model.ts';
import type { Listing } from '../../packet/listing.ts';

/** A packet, and where it was read. */
export interface Sourced {
  packet: Packet;
  /** Fit to show and to store, with no password or token. Typed as a target, it gives this packet again. */
  source: string;
  /** The branch, tag or commit that was asked of a git repository. */
  ref: string | null;
  /** Its name in the source's marketplace file, when it was picked by that. */
  plugin?: string;
  /** The links that the packet holds as copies of their targets. */
  copiedLinks: string[];
}

/** A folder, or one commit of a repository: files among which there may be many packets. */
export interface Tree {
  /** Its path or address, fit to show. */
  label: string;
  commit: string | null;
  /** The branch, tag or commit that was asked for. */
  ref?: string;
  /** The folder of it that the address named. The root is `''`. */
  start: string;
  /** Of every file, from the root, with `/`. A folder's `.git` and `node_modules` are not listed. */
  paths(): Promise<string[]>;
  limits: Limits;
  /** These are named and never fetched. */
  submodules: string[];
  /** Null for a path that is no plain file within the limits. */
  file(path: string): Promise<Uint8Array | null>;
  read(folder: string): Promise<Sourced>;
  /** A folder's files, less those left out, for a packet that is not exactly a folder. */
  list(folder: string, leavesOut?: (path: string) => boolean): Promise<Listing>;
  /** The paths that are links, where the tree knows them without a search. */
  links?: string[];
}

/** Where packets are fetched from. An archive or a lone file is always one packet. */
export type Source = { kind: 'tree'; tree: Tree; plugin?: string | null } | { kind: 'packet'; sourced: Sourced };
