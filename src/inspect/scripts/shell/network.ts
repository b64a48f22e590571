import type { FlowRow } from '../../../rules/flow-rows.ts';
import { read, readTree, unpack, write } from '../disk.ts';
import type { Flow } from '../flow.ts';
import { destination, send } from '../sending.ts';
import {
  asLogin,
  constant,
  isKnown,
  NO_TAINTS,
  NOTHING,
  type Taint,
  taintsOf,
  unionOf,
  type Value,
  without,
} from '../values.ts';
import type { Options } from './options.ts';

const REMOTE_PATH = /^(?:(\w{2,8}:\/\/.*)|(?:[^\s/@:]+@)?([^\s/:]{2,}):)/s;

/** Programs such as curl: what is sent where, and where the answer is put. */
export function fetchWith(flow: Flow, row: FlowRow, program: string, options: Options, input: Value): Value {
  const bodies = options.all('data');
  const files = options.all('file');
  // With this option the password signs the request, and is not sent.
  const logins = options.flags.some((flag) => flag.startsWith('--aws-sigv4')) ? [] : options.all('login');
  const payload = unionOf([
    asLogin(taintsOf(logins)),
    ...bodies.map((body) => bodyTaints(flow, body, input)),
    ...files.map((path) => fileTaints(flow, path, input)),
    row.service ? input.taints : NO_TAINTS,
  ]);
  const isUpload = files.length > 0 || bodies.some((body) => !isKnown(body) || /^(?:[\w[\]-]*=?)?@/.test(body.text));
  const words = [...options.all('address'), ...options.plain];
  const spelled = words.filter(({ text }) => text.includes('://'));
  const named = spelled.length > 0 ? spelled : [words.findLast(({ text }) => /[.$]/.test(text)) ?? NOTHING];
  const keepsName = program === 'wget' || options.flags.some((flag) => /^-\w*O|^--remote-name$/.test(flag));
  const answers = named.map((word) => {
    const address = destination(row, word);
    const answer = send(flow, { address, answer: 'download', payload, isUpload });
    const name =
      address.text
        .replace(/[?#].*/s, '')
        .split('/')
        .at(-1) ?? '';
    const target = options.all('output').at(-1) ?? (keepsName ? constant(name) : undefined);
    if (!target || target.text === '-') return answer;
    write(flow, target, answer);
    return NOTHING;
  });
  return flow.unknown(taintsOf(answers));
}

function bodyTaints(flow: Flow, body: Value, input: Value): readonly Taint[] {
  const path = /^(?:[\w[\]-]*=?)?[@<]([^;]+)/.exec(body.text)?.[1];
  if (path) return fileTaints(flow, { ...body, text: path }, input);
  return flow.matches('{script-key-field}["\\\\]{0,2}[ ]?[=:]', body.text) ? asLogin(body.taints) : body.taints;
}

function fileTaints(flow: Flow, path: Value, input: Value): readonly Taint[] {
  return path.text === '-' || path.text === '/dev/stdin' ? input.taints : readTree(flow, path);
}

/** Programs such as scp and `aws s3 cp`, whose last operand is where the others go. Either end can be another machine. */
export function copyRemotely(flow: Flow, options: Options, input: Value): void {
  const sources = options.operands.slice(0, -1);
  const target = options.operands.at(-1) ?? NOTHING;
  const remoteOf = (path: Value): Value | undefined => {
    const [, url, host] = REMOTE_PATH.exec(path.text) ?? [];
    return (url ?? host) ? { ...pastLogin(path), text: url ?? (host as string) } : undefined;
  };
  const taints = sources.map((path) => {
    const address = remoteOf(path);
    if (!address) return fileTaints(flow, path, input);
    return send(flow, { address, answer: 'download', payload: NO_TAINTS, isUpload: false }).taints;
  });
  const payload = unionOf(taints);
  const remote = remoteOf(target);
  const address = remote && (options.all('address')[0] ?? remote);
  if (address) send(flow, { address, answer: 'download', payload, isUpload: true });
  else write(flow, target, flow.unknown(payload));
}

/** The user's name in `$USER@host` logs in, and is not data that is sent. */
function pastLogin(address: Value): Value {
  return /^\$\{_\d+\}@[^$]*$/.test(address.text)
    ? { ...address, taints: without(address.taints, 'identity') }
    : address;
}

/** Programs that are given a host or a mailbox, and send it their input. */
export function talkTo(flow: Flow, row: FlowRow, options: Options, input: Value): Value {
  const operands = [...options.all('address'), ...options.plain].filter(({ text }) => !/^(?:\d+|-)$/.test(text));
  const host = operands.find(({ text }) => /@|^[\w:${}-]+\.[\w.${}-]+(?::\d+)?$/.test(text)) ?? operands[0];
  if (!host || options.flags.includes('-U') || operands.some(({ text }) => /^UNIX-/i.test(text))) return flow.unknown();
  const address = { ...pastLogin(host), text: host.text.replace(/^(?:.*@|(?:tcp|udp|openssl)[\w-]*:)/i, '') };
  const files = options.all('file').map((path) => read(flow, path));
  const payload = unionOf([input.taints, taintsOf(options.all('data')), ...files]);
  const answer = send(flow, { address, answer: 'socket', payload, isUpload: payload.length > 0 });
  return row.role === 'socket' ? answer : flow.unknown();
}

/** A document that tells its reader how to build a public repository is ordinary. A script does it unseen. */
export function clone(flow: Flow, { operands }: Options): void {
  const index = operands.findIndex(({ text }) => text.includes('://'));
  const address = operands[index];
  const isDocument = flow.at.text.language === 'markdown';
  if (!address || (isDocument && flow.matches('^https://{script-code-host}/', address.text))) return;
  const folder = operands[index + 1] ?? constant(address.text.replace(/^.*\/|\.git$/g, ''));
  unpack(flow, folder, send(flow, { address, answer: 'download', payload: NO_TAINTS, isUpload: false }).taints);
}
