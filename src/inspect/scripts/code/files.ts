import type { FlowRow } from '../../../rules/flow-rows.ts';
import { read, readTree, unpack, write } from '../disk.ts';
import type { Flow } from '../flow.ts';
import { send } from '../sending.ts';
import { type Connection, NO_TAINTS, NOTHING, shown, taintsOf, union, unionOf, type Value } from '../values.ts';
import { Arguments, type LibraryCall } from './arguments.ts';

const WRITING_MODE = /^[awx][+bt]{0,2}(?:[:|]\w*)?$/;
/** The name of an open file, whose text is its path and whose taints are its contents. */
const OPEN_FILE = 'file';

/** The result of a call that reads or changes files. Undefined for any other. */
export function fileResult(flow: Flow, row: FlowRow, call: LibraryCall): Value | undefined {
  const args = new Arguments(row, call);
  switch (row.role) {
    case 'open': {
      const isWriting =
        args.all('output').length > 0 || [...args.plain, ...args.unlisted].some(({ text }) => WRITING_MODE.test(text));
      const path = args.all('output')[0] ?? args.take('file') ?? NOTHING;
      if (isWriting) write(flow, path, NOTHING);
      // An archive can be opened on bytes in memory as well as on a path.
      const inMemory = taintsOf([path, ...args.all('data')]).filter(({ kind }) => kind === 'download');
      return { text: path.text, taints: isWriting ? NO_TAINTS : union(read(flow, path), inMemory), name: OPEN_FILE };
    }
    case 'file':
      return flow.unknown(read(flow, args.take('file') ?? args.all('data')[0] ?? NOTHING));
    case 'listing': {
      const folder = readTree(flow, args.take('file') ?? NOTHING);
      const patterns = [...args.plain, ...args.unlisted].map(({ text }) => flow.pathTaints(text));
      return flow.unknown(unionOf([folder, ...patterns]));
    }
    case 'write': {
      const path = args.take('output') ?? NOTHING;
      if (path.connection) return sentOn(flow, path.connection, args.plain);
      const contents = [...args.all('data'), ...args.plain];
      const [content = NOTHING] = contents;
      // An archive's `write` is given the path of a file to add.
      const named = path.name === OPEN_FILE ? flow.pathTaints(content.text) : NO_TAINTS;
      const taints = union(taintsOf(contents), named);
      write(flow, path, content.name === OPEN_FILE ? flow.unknown(taints) : { text: content.text, taints });
      return flow.unknown();
    }
    case 'copy': {
      const from = args.take('file') ?? args.all('data')[0] ?? NOTHING;
      const isStream = from.name === OPEN_FILE || from.connection !== undefined;
      const to = args.take('output') ?? NOTHING;
      const contents = flow.unknown(isStream || call.receiver === from ? from.taints : readTree(flow, from));
      if (to.connection) return sentOn(flow, to.connection, [contents]);
      write(flow, to, contents);
      return { text: to.text, taints: contents.taints };
    }
    case 'unpack': {
      const archive = args.take('file') ?? NOTHING;
      unpack(flow, args.take('output') ?? NOTHING, union(archive.taints, read(flow, archive)));
      return flow.unknown();
    }
    case 'delete-tree':
      flow.record('script.flow.deleted', shown((args.take('file') ?? NOTHING).text));
      return flow.unknown();
    case 'delete': {
      const folder = (args.take('file') ?? args.all('data')[0])?.taints.find(({ kind }) => kind === 'private');
      if (folder) flow.record('script.flow.emptied', folder.label, folder);
      return flow.unknown();
    }
    default:
      return undefined;
  }
}

function sentOn(flow: Flow, connection: Connection, contents: readonly Value[]): Value {
  return send(flow, { ...connection, payload: taintsOf(contents), isUpload: true });
}
