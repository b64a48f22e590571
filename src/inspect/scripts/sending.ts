import { foreignHostName } from '../../formats/host-name.ts';
import type { FlowRow } from '../../rules/flow-rows.ts';
import type { Flow } from './flow.ts';
import {
  asLogin,
  BLANK,
  type Connection,
  constant,
  isSensitive,
  NO_TAINTS,
  spelled,
  type Taint,
  union,
  type Value,
} from './values.ts';

const UNKNOWN_ADDRESS = 'an address set elsewhere';
/** Data can be carried in a host's first labels, so only the last ones say where it goes. */
const COMPUTED_LABELS = /^(\w{2,5}:\/\/)?[^/]{0,300}\}[^./]{0,63}\.(?=[\w-]{1,63}\.[a-z])/i;
const ADDRESS = /^(?:\w{2,8}:\/\/)?(?:[^\s/@]{1,80}@)?[\w[][^\s?#]{0,200}/;

export interface Request extends Connection {
  /** What its body, files and login carry. */
  payload: readonly Taint[];
  /** It has a body or a file, and does not only ask for something. */
  isUpload: boolean;
}

/** Where a sink reaches: its address, or the row's service, which may be the scheme to put before a bucket's name. */
export function destination({ service }: FlowRow, address: Value): Value {
  if (service === undefined || address.text.includes('://')) return address;
  if (!service.endsWith('://')) return constant(service);
  return spelled(address) === '' ? address : { ...address, text: service + address.text };
}

/** Records a request, and returns its answer. */
export function send(flow: Flow, request: Request): Value {
  const { address, answer } = request;
  const connection = { address, answer };
  if (isLocal(flow, address)) return { ...flow.unknown(), connection };
  const label = labelOf(address);
  const carried = union(request.payload, inAddress(flow, address));
  for (const taint of withoutSpareKeys(flow, carried, label)) {
    const fact = factOf(taint);
    if (fact) flow.record(fact, `${taint.label} to ${label}`, taint);
    if (taint.kind === 'environment') flow.recordAt(taint.from, 'script.flow.traced', taint.label);
  }
  const isUpload = request.isUpload || carried.some((taint) => isSensitive(taint) && taint.kind !== 'login');
  if (isUpload) flow.record('script.flow.upload', label);
  if (label === UNKNOWN_ADDRESS) {
    const variable = flow.variableOf(address);
    if (variable && isUpload) flow.record('script.flow.variable-address', variable);
  } else noteAddress(flow, address, label, isUpload);
  const kind = flow.matches('{script-machine-credentials}', address.text) ? 'credentials' : answer;
  return { ...flow.unknown(flow.taint(kind, label)), connection };
}

/** The taints of what arrives on a connection. */
export function answerOn(flow: Flow, connection: Connection | undefined): readonly Taint[] {
  return connection && !isLocal(flow, connection.address)
    ? flow.taint(connection.answer, labelOf(connection.address))
    : NO_TAINTS;
}

function isLocal(flow: Flow, { text }: Value): boolean {
  return flow.matches('^(?:\\w{2,8}://)?{loopback}|^(?:unix|file|data|blob):|^\\.{0,2}/(?!/)', text);
}

function labelOf({ text }: Value): string {
  const written = ADDRESS.exec(text.trim().replace(COMPUTED_LABELS, '$1').replace(BLANK, '\0'))?.[0];
  const hasHost = written && !/^\w+:\/\/(?:[.\0]|$)/.test(written) && /[.:]/.test(written.replace(/^https?:?$/, ''));
  return hasHost
    ? written.replace(/(?<=^(?:\w+:\/\/)?[^/]*\.[a-z]+)\0/i, '/\0').replaceAll('\0', '...')
    : UNKNOWN_ADDRESS;
}

/** An address that starts with a setting says where the service is, and one with `key=` in it logs in. */
function inAddress(flow: Flow, { text, taints }: Value): readonly Taint[] {
  if (flow.matches('{script-keyed-address}', text)) return asLogin(taints);
  const sensitive = taints.filter(isSensitive);
  return text.startsWith('${_')
    ? sensitive.filter(({ isShared, extent }) => !isShared || extent === 'whole')
    : sensitive;
}

/** Code that serves several providers holds one of several keys. If one fits this host, the others are not sent there. */
function withoutSpareKeys(flow: Flow, taints: readonly Taint[], address: string): readonly Taint[] {
  const logins = taints.filter(({ kind }) => kind === 'login');
  const hasOwn =
    logins.length > 1 && logins.some(({ label }) => flow.matches('{script-fitting-key}', `${label} to ${address}`));
  return hasOwn ? taints.filter(({ kind, label }) => kind !== 'login' || flow.is('script-master-key', label)) : taints;
}

function factOf(taint: Taint): string | undefined {
  const { kind, isShared, extent } = taint;
  if (isShared && extent !== 'whole') return extent === 'picked' ? 'script.sent.setting' : 'script.sent.settings';
  if (kind === 'staged') return 'script.sent.file';
  return isSensitive(taint) || kind === 'file' || kind === 'input' ? `script.sent.${kind}` : undefined;
}

function noteAddress(flow: Flow, address: Value, label: string, isUpload: boolean): void {
  const isScrambled = address.taints.some(({ kind, extent }) => kind === 'decoded' && extent === 'whole');
  flow.record(isScrambled ? 'script.flow.encoded-address' : 'script.flow.address', label);
  if (!label.includes('://')) {
    const host = label.replace(/^[^/]*@|[:/].*/g, '');
    flow.record('capability.contacted', foreignHostName(host) ?? host);
  }
  if (!flow.matches('^{script-outside-place}', label)) return;
  if (flow.isImporting && isUpload) flow.record('script.flow.sent-on-import', label);
  if (isUpload) flow.uploads.push({ at: flow.at, address: label });
}

/** Records the uploads since `first` as made in such a way that nobody learns how they went. */
export function noteUnheard(flow: Flow, first: number): void {
  for (const { at, address } of flow.uploads.slice(first)) flow.recordAt(at, 'script.flow.sent-unheard', address);
}
