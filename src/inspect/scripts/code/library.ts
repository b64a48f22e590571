import type { Language } from '../../../rules/definitions.ts';
import type { Flow } from '../flow.ts';
import { followCommand } from '../shell/script.ts';
import {
  constant,
  type Item,
  inPart,
  isKnown,
  NOTHING,
  shown,
  tainted,
  taintsOf,
  union,
  type Value,
  valuesOf,
  withKeysSpent,
  without,
} from '../values.ts';
import { requestResult } from './requests.ts';
import { builtString } from './strings.ts';

/** A call to something that the file does not define. */
export interface LibraryCall {
  /** Dotted, with `?` for an object of unknown kind. */
  name: string;
  receiver: Value;
  args: readonly Item[];
  language: Language;
}

const LONGEST_NAME = 100;

/** A module, or a name reached through one. */
export function named(flow: Flow, written: string, inherited: Value = NOTHING): Value {
  const name = written
    .replace(/^node:|^(?:globalThis|global|window|builtins|__builtins__)\./, '')
    .replace(/[./]promises\b/, '');
  if (flow.is('code-own-interpreter', name)) return constant(name.startsWith('sys') ? 'python' : 'node');
  const isEnvironment = flow.is('code-environment', name);
  const value = flow.unknown(
    isEnvironment ? [{ source: 'environment', label: 'the whole environment' }] : inherited.taints,
  );
  return { ...value, name: name.length > LONGEST_NAME ? `?${name.slice(name.lastIndexOf('.'))}` : name };
}

export function memberOf(flow: Flow, object: Value, key: Value): Value {
  if (flow.is('code-environment', object.name ?? '') && !flow.is('code-whole-method', key.text))
    return variable(flow, key);
  if (!isKnown(key)) {
    // A loop over all the names has the environment in its key.
    const isMapping = object.items !== undefined || /^(?:dict|os\.environ\.copy)\(\)$/.test(object.name ?? '');
    return flow.unknown(union(isMapping ? without(object.taints, 'environment') : object.taints, key.taints));
  }
  const item = object.items?.findLast(({ label }, index) => (label ?? String(index)) === key.text);
  // What was added after the list was written is not in its items.
  if (item)
    return item.value.text === '' || item.value.items?.length === 0 ? tainted(item.value, object.taints) : item.value;
  const member = named(flow, `${object.name ?? '?'}.${key.text}`, object);
  if (key.isAssembled) noteDisguise(flow, member);
  if (/^(?:name|path|host|hostname|href|origin)$/.test(key.text) && object.name !== 'os')
    return { ...member, text: object.text };
  const isVariable = /^[A-Z][A-Z\d_]+$/.test(key.text);
  if (isVariable && object.taints.some(({ source }) => source === 'environment')) return variable(flow, key);
  if (flow.is('code-setting-name', key.text))
    return flow.unknown(without(object.taints, 'environment', 'env-file', 'private'));
  return isVariable
    ? { ...flow.unknown(without(object.taints, 'env-file')), name: member.name }
    : { ...member, address: object.address };
}

function variable(flow: Flow, key: Value): Value {
  if (/^(?:HOME|USERPROFILE)$/.test(key.text)) return constant('~');
  if (flow.is('script-secret-variable', key.text)) return flow.unknown([{ source: 'secret', label: key.text }]);
  if (/^(?:USER|USERNAME|LOGNAME|HOSTNAME|COMPUTERNAME)$/.test(key.text))
    return flow.unknown([{ source: 'identity', label: `the variable ${key.text}` }]);
  return flow.unknown(key.taints);
}

function noteDisguise(flow: Flow, { name = '' }: Value): void {
  if (flow.is('code-disguisable', name)) flow.record('script.flow.assembled-name', name);
}

/** Applies a library call's effects, and returns its result. */
export function callLibrary(flow: Flow, call: LibraryCall): Value {
  const { name, receiver, args } = call;
  const known = lookedUp(flow, call) ?? builtString(flow, name, receiver, args);
  if (known) return known;
  const result =
    requestResult(flow, name, receiver, args) ??
    executed(flow, call) ??
    touchedFile(flow, call) ??
    computed(flow, call);
  return { ...result, name: result.name ?? `${name}()` };
}

/** Calls that fetch a module, a member or a variable by its name. */
function lookedUp(flow: Flow, { name, receiver, args }: LibraryCall): Value | undefined {
  const [first = NOTHING, second] = valuesOf(args);
  if (flow.is('code-import', name)) {
    flow.run(flow.stored(first));
    if (/^https?:/.test(first.text)) flow.run(flow.send(first, []).taints);
    const module = named(flow, isKnown(first) ? first.text : '?');
    if (first.isAssembled) noteDisguise(flow, module);
    return module;
  }
  if (name === 'getattr' && second) return memberOf(flow, first, second);
  if (/promisify$/.test(name)) return first;
  const isSetting =
    name.endsWith('.get') &&
    (/^[A-Z][A-Z\d_]+$/.test(first.text) ||
      receiver.items !== undefined ||
      (receiver.taints.length > 0 && flow.is('code-setting-name', first.text)));
  if (!isSetting && !flow.is('code-variable', name)) return undefined;
  const found = flow.is('code-variable', name) ? variable(flow, first) : memberOf(flow, receiver, first);
  return second ? flow.either(second, found) : found;
}

function executed(flow: Flow, { name, args, language }: LibraryCall): Value | undefined {
  const [first = NOTHING, second] = valuesOf(args.filter(({ label }) => !label || label === 'args'));
  if (flow.is('code-evaluate', name) && !(name === 'exec' && language === 'javascript')) {
    const code = /Function$|constructor$/.test(name) ? (args.at(-1)?.value ?? NOTHING) : first;
    flow.run(code.taints);
    for (const { source, label } of code.taints)
      if (source === 'download') flow.record('script.flow.download-evaluated', label);
    if (code.isAssembled || isKnown(code)) flow.derive(code, language, `code given to ${name}`);
    return flow.unknown(code.taints);
  }
  if (flow.is('code-deserialise', name)) {
    flow.run(without(first.taints, 'decoded', 'file'));
    return flow.unknown(first.taints);
  }
  if (flow.is('code-run-file', name)) {
    for (const path of valuesOf(args)) flow.run(flow.stored(path));
    return flow.unknown();
  }
  if (/^sys\.path\.(?:insert|append)$/.test(name)) {
    flow.run(flow.stored(constant(`${args.at(-1)?.value.text}/`)));
    return flow.unknown();
  }
  if (!flow.is('code-command', name)) return undefined;
  const options = [...args, ...(args.at(-1)?.value.items ?? [])];
  const input = options.find(({ label }) => label === 'input' || label === 'stdin')?.value ?? NOTHING;
  const operands = valuesOf(second?.items?.filter(({ label }) => !label));
  const words = first.items ? valuesOf(first.items) : operands.length > 0 ? [first, ...operands] : null;
  return flow.unknown(followCommand(flow, words ?? first, input).taints);
}

function touchedFile(flow: Flow, { name, receiver, args }: LibraryCall): Value | undefined {
  const values = valuesOf(args);
  const method = name.slice(name.lastIndexOf('.') + 1);
  const isFunction = flow.matches('^(?:{code-open}|{code-read}|{code-write}|{code-copy}|{code-delete-tree})$', name);
  const [path = NOTHING, ...rest] = isFunction ? values : [receiver, ...values];
  const [second = NOTHING] = rest;
  if (flow.is('code-open', name) || method === 'open') {
    const isWriting = /WriteStream$/.test(name) || rest.some(({ text }) => /^[awx][+bt]{0,2}(?::\w+)?$/.test(text));
    if (isWriting) flow.write(path, []);
    // An archive can be opened on bytes in memory as well as on a path.
    const inMemory = /^(?:zip|tar)file/.test(name) ? taintsOf(values) : [];
    return {
      text: path.text,
      taints: isWriting ? [] : union(flow.read(path), inMemory),
      name: isWriting ? `${name}()` : 'file',
    };
  }
  if (flow.is('code-read', name) || flow.is('code-read-method', method)) return contentsOf(flow, name, path, rest);
  if (flow.is('code-delete-tree', name)) flow.record('script.flow.deleted', shown(path.text));
  else if (flow.is('code-copy', name)) flow.write(second, path.name === undefined ? flow.read(path) : path.taints);
  else if (flow.is('code-delete-file', name)) noteDeleted(flow, values[0] ?? receiver);
  else if (method === 'extractall') flow.unpack(second, path.taints);
  else if (method === 'pipe') flow.write(second, path.taints);
  else if (/^json\.dump$|^ya?ml\.(?:safe_)?dump$/.test(name)) flow.write(values[1] ?? NOTHING, values[0]?.taints ?? []);
  else if (/^(?:zipfile|tarfile)\..*\.(?:write|add)$/.test(name)) flow.write(path, flow.read(second));
  else if (flow.is('code-write', name) || flow.is('code-write-method', method)) flow.write(path, taintsOf(rest));
  else return undefined;
  return flow.unknown();
}

function contentsOf(flow: Flow, name: string, path: Value, patterns: readonly Value[]): Value {
  const taints = patterns.map(({ text }) => flow.pathTaints(text)).reduce(union, flow.read(path));
  const isProject = /^\.\/?$|^(?:\.\/)?\*\*\//.test(path.text) && /(?:walk|glob|glob\.sync)$/.test(name);
  if (isProject) return flow.unknown(union(taints, [{ source: 'project', label: 'the files in the working folder' }]));
  return flow.unknown(name.startsWith('dotenv') ? inPart(taints) : taints);
}

function noteDeleted(flow: Flow, { taints }: Value): void {
  const folder = taints.find(({ source }) => source === 'private');
  if (folder) flow.record('script.flow.emptied', folder.label);
}

/** Any other call gives back something made from what it was given. */
function computed(flow: Flow, { name, receiver, args }: LibraryCall): Value {
  if (flow.is('code-opaque', name)) return flow.unknown();
  const isClass = /(?:^|\.)[A-Z]\w*$/.test(name) && !flow.matches('{code-container}$', name);
  const usesKey = isClass || flow.matches('{code-uses-key}', name);
  const given = args.map(({ label = '', value }) =>
    usesKey || flow.is('code-key-field', label) ? withKeysSpent(value.taints) : value.taints,
  );
  const passed = given.reduce(union, receiver.taints);
  const all = flow.matches('(?:^|\\.){code-starts-program}\\w{0,20}$', name) ? without(passed, 'environment') : passed;
  const inherited = all.length === 0 || flow.matches('{code-keeps-whole}$', name) ? all : inPart(all);
  const source = (['identity', 'private', 'credentials'] as const).find((kind) => flow.is(`code-${kind}-source`, name));
  return flow.unknown(source ? union(inherited, [{ source, label: `the result of ${name}()` }]) : inherited);
}
