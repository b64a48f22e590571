import type { FlowRow } from '../../../rules/flow-rows.ts';
import { read, stored, write } from '../disk.ts';
import type { Flow } from '../flow.ts';
import { destination, send } from '../sending.ts';
import { asLogin, isKnown, isSensitive, NO_TAINTS, shown, taintsOf, unionOf, type Value, valuesOf } from '../values.ts';
import { Arguments, type LibraryCall } from './arguments.ts';

const NO_ADDRESS = /^(?:GET|POST|PUT|PATCH|DELETE|HEAD|\d+)$/i;

/** The answer to a call that uses the network. Undefined if, with this object and these arguments, it does not. */
export function requestResult(flow: Flow, row: FlowRow, call: LibraryCall): Value | undefined {
  const { role } = row;
  const args = new Arguments(row, call);
  const open = call.receiver.connection;
  if (role === 'transmit' && !open) return undefined;
  const given = role === 'transmit' || row.service ? args.all('address')[0] : addressIn(args);
  const isAbsolute = given !== undefined && /^\w{2,5}:\/\//.test(given.text);
  if (role === 'send-to-url' && !isAbsolute && !open && !given?.connection) return undefined;

  const isRelative = open !== undefined && !isAbsolute && role !== 'socket' && role !== 'connect';
  const address = isRelative ? open.address : (given?.connection?.address ?? destination(row, given ?? flow.unknown()));
  const others = args.plain.filter(({ routines }) => !routines);
  const files = args.all('file').map((path) => read(flow, path));
  const buffers = args
    .all('data')
    .flatMap((body) => [body, ...valuesOf(body.items)].map((part) => (isKnown(part) ? NO_TAINTS : stored(flow, part))));
  const carried = taintsOf([...args.all('data'), ...others, ...args.unlisted, ...(isRelative && given ? [given] : [])]);
  const payload = unionOf([carried, ...files, ...buffers, asLogin(taintsOf(args.all('login')))]);
  const answer = send(flow, {
    address,
    answer: role === 'socket' ? 'socket' : isRelative ? open.answer : 'download',
    payload,
    isUpload:
      role === 'log' ||
      files.length > 0 ||
      args.all('data').some(isData) ||
      others.some((value) => (role === 'transmit' ? isData(value) : value.taints.some(isSensitive))),
  });
  if (role === 'log') flow.record('script.flow.log-handler', shown(address.text));
  for (const path of args.all('output')) write(flow, path, answer);
  const isOnlyOpened = role === 'connect' || role === 'log';
  return isOnlyOpened ? { ...flow.unknown(), connection: answer.connection } : answer;
}

function isData(value: Value): boolean {
  return !isKnown(value) && value.name !== 'None';
}

function addressIn(args: Arguments): Value | undefined {
  const index = args.plain.findIndex(({ text, routines }) => !routines && !NO_ADDRESS.test(text));
  const isPlain = index >= 0 && (args.all('address').length === 0 || args.plain[index]?.text.includes('://'));
  const found = isPlain
    ? args.plain.splice(index, 1)[0]
    : (args.all('address')[0] ?? args.unlisted.find(({ text }) => text.includes('://')));
  // A socket's address is a pair of host and port.
  return found?.items?.[0]?.value ?? found;
}
