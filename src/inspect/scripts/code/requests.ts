import type { Flow } from '../flow.ts';
import {
  asLogin,
  constant,
  type Item,
  isSetting,
  NOTHING,
  type Taint,
  taintsOf,
  union,
  type Value,
  valuesOf,
} from '../values.ts';

/** The answer to a call that uses the network. Undefined for any other call. */
export function requestResult(flow: Flow, name: string, receiver: Value, args: readonly Item[]): Value | undefined {
  const method = name.slice(name.lastIndexOf('.') + 1);
  const fields = args.flatMap((arg) => (isOptions(flow, arg) ? (arg.value.items ?? []) : arg));
  const isRaw = flow.matches('^{code-socket}', name);
  const address = addressIn(flow, fields);
  const isOnConnection = receiver.address !== undefined && flow.is('code-connection-method', method);
  const isRequest =
    flow.is('code-request', name) || (flow.is('code-request-method', method) && /^(?:https?|wss?):/.test(address.text));
  if (flow.is('code-client', name)) return { ...flow.unknown(), address: address.text };
  if (!isRequest && !isOnConnection) return undefined;

  const isRelative = !isRequest || address.text.startsWith('/');
  const target = isRelative && receiver.address !== undefined ? constant(receiver.address) : address;
  // A key in the address is taken for data here, but a setting in it is left for the flow to weigh.
  const inAddress = target === address ? address.taints.filter((taint) => !isSetting(taint)) : address.taints;
  const sent = fields.map((field) =>
    field.value === address ? { ...field, value: { ...address, taints: inAddress } } : field,
  );
  const answer = flow.send(target, payloadOf(flow, sent), isRaw ? 'socket' : 'download');
  const destination = args[1]?.value;
  if (destination && flow.is('code-request-to-file', name)) flow.write(destination, answer.taints);
  return answer;
}

function isOptions(flow: Flow, { label, value }: Item): boolean {
  return !label && Boolean(value.items?.some((item) => flow.is('code-request-option', item.label ?? '')));
}

function addressIn(flow: Flow, fields: readonly Item[]): Value {
  const named = fields.find(({ label }) => flow.is('code-address-option', label ?? ''))?.value;
  const unnamed = valuesOf(fields.filter(({ label }) => !label));
  const found = named ?? unnamed.find(({ text }) => !/^(?:GET|POST|PUT|PATCH|\d+)$/i.test(text)) ?? NOTHING;
  if (found.address !== undefined) return constant(found.address);
  // A socket's address is a pair of host and port.
  return found.items?.[0]?.value ?? (found === NOTHING ? flow.unknown() : found);
}

function payloadOf(flow: Flow, fields: readonly Item[]): readonly Taint[] {
  const isLogin = ({ label }: Item): boolean => flow.is('code-login-option', label ?? '');
  const login = asLogin(taintsOf(valuesOf(fields.filter(isLogin))));
  return union(taintsOf(valuesOf(fields.filter((field) => !isLogin(field)))), login);
}
