import type { FlowRow, Role } from '../../../rules/flow-rows.ts';
import { stored } from '../disk.ts';
import type { Flow } from '../flow.ts';
import { commandLine } from '../resolved.ts';
import { answerOn, send } from '../sending.ts';
import { followCommand } from '../shell/script.ts';
import {
  afterUnknown,
  asLogin,
  constant,
  type Item,
  inPart,
  isKnown,
  NO_TAINTS,
  NOTHING,
  shown,
  tainted,
  taintsOf,
  union,
  unionOf,
  type Value,
  valuesOf,
  withKeysSpent,
  without,
} from '../values.ts';
import { Arguments, type LibraryCall } from './arguments.ts';
import { PIPED } from './expression.ts';
import { fileResult } from './files.ts';
import type { Names } from './names.ts';
import { requestResult } from './requests.ts';
import { methodResult } from './strings.ts';

const REQUESTS = new Set<Role>(['send', 'send-to-url', 'connect', 'socket', 'transmit', 'store', 'log']);

/** Applies a library call's effects. The role is that of the row which applied. */
export function callLibrary(names: Names, call: LibraryCall): { result: Value; role?: Role } {
  const { flow } = names;
  const { name, receiver, args } = call;
  const row = names.rows.ofCall(name, () =>
    shown(
      valuesOf(args)
        .map(({ text }) => text)
        .join(' '),
    ),
  );
  if (names.language === 'powershell') {
    const words = args.flatMap(({ label, value }) => (label === PIPED ? [] : label ? [constant(label), value] : value));
    const command = [constant(name), ...words.filter(({ text }) => text !== '')];
    const input = args.find(({ label }) => label === PIPED)?.value ?? NOTHING;
    if (receiver === NOTHING && !row && flow.rows('shell').knows(name.replace(/\.exe$/, '')))
      return { result: followCommand(flow, command, input) };
    if (receiver === NOTHING && !row) flow.run(stored(flow, constant(name)));
    if (receiver === NOTHING) flow.resolved.add(flow.at, commandLine(command));
  }
  const own = row ? undefined : methodResult(flow, name.slice(name.lastIndexOf('.') + 1), receiver, args);
  const result = own ?? (row && resultOf(names, row, call));
  if (!result) return { result: unknownResult(flow, call) };
  const isNamed = own || result.name || result.routines || isKnown(result) || flow.variableOf(result);
  return { result: isNamed ? result : { ...result, name: `${name}()` }, role: row?.role };
}

function resultOf(names: Names, row: FlowRow, call: LibraryCall): Value | undefined {
  if (REQUESTS.has(row.role)) return requestResult(names.flow, row, call);
  if (row.role.startsWith('keeps-')) return passed(names, row, call);
  return given(names, row, call) ?? executed(names, row, call) ?? fileResult(names.flow, row, call);
}

/** Any other call gives back something made from what it was given. */
function unknownResult(flow: Flow, { name, args, taints, receiver }: LibraryCall): Value {
  const isHandedOn = ({ label, value }: Item): boolean =>
    label !== undefined && value.taints.length > 0 && flow.is('script-handed-on', label);
  const lists = [inPart(taints)];
  for (const arg of args) {
    if (arg.value.taints.length === 0) continue;
    for (const item of arg.value.items?.some(isHandedOn) ? arg.value.items : [arg])
      lists.push(isHandedOn(item) ? withKeysSpent(item.value.taints) : afterUnknown(item.value.taints));
  }
  const value = flow.unknown(unionOf(lists));
  return { text: value.text, taints: value.taints, name: `${name}()`, connection: receiver.connection };
}

function given(names: Names, row: FlowRow, call: LibraryCall): Value | undefined {
  const { flow } = names;
  const values = valuesOf(call.args);
  const [first = NOTHING, second] = values;
  switch (row.role) {
    case 'home':
      return constant('~');
    case 'working-folder':
      return constant('.');
    case 'variable':
      return second ? flow.either(second, names.variable(first)) : names.variable(first);
    case 'member':
      return second && names.memberOf(first, second, true);
    case 'decoded':
      return flow.decode(tainted(first, taintsOf(values)), call.name);
    case 'module': {
      flow.run(stored(flow, first));
      if (/^https?:/.test(first.text))
        flow.run(send(flow, { address: first, answer: 'download', payload: NO_TAINTS, isUpload: false }).taints);
      const module = names.named(isKnown(first) ? first.text : '?');
      if (first.isAssembled) names.noteDisguise(module);
      return module;
    }
    default: {
      const taints = names.given(row, call.name);
      return taints.length > 0 ? flow.unknown(taints) : undefined;
    }
  }
}

function passed(names: Names, row: FlowRow, call: LibraryCall): Value | undefined {
  const { flow } = names;
  const { receiver, args } = call;
  const values = valuesOf(args);
  const [first = NOTHING, second] = values;
  const all = union(call.taints, taintsOf(values));
  const subject = new Arguments(row, call).all('data')[0] ?? first;
  switch (row.role) {
    case 'keeps-text':
      return subject === NOTHING ? flow.unknown() : subject;
    case 'keeps-path':
      return values.length > 0 ? { ...flow.join(values, '/'), name: undefined } : flow.unknown();
    case 'keeps-characters': {
      const codes = valuesOf(first.items ?? args).map(({ text }) =>
        /^(?:0x)?[\da-f]{1,4}$/i.test(text) ? Number(text) : NaN,
      );
      if (codes.some(Number.isNaN)) return flow.unknown(all);
      return { ...constant(codes.map((code) => String.fromCharCode(code)).join('')), isAssembled: true };
    }
    case 'keeps-one-value': {
      if (receiver.connection && isKnown(first) && first.text.startsWith('/'))
        return tainted(flow.unknown(), answerOn(flow, receiver.connection));
      const found = tainted(
        names.memberOf(receiver, isKnown(first) ? first : constant('?'), false),
        flow.picked(new Arguments(row, call).all('data')[0]?.taints ?? NO_TAINTS, first.text),
      );
      return second ? flow.either(second, found) : found;
    }
    case 'keeps-whole':
      // A buffer in memory is written to like a file.
      return flow.unknown(union(all, stored(flow, receiver)));
    case 'keeps-part':
      return flow.unknown(inPart(all));
    case 'keeps-no-key':
      return flow.unknown(inPart(withKeysSpent(all)));
    default:
      return flow.unknown();
  }
}

function executed(names: Names, row: FlowRow, call: LibraryCall): Value | undefined {
  const { flow } = names;
  const args = new Arguments(row, call);
  switch (row.role) {
    case 'evaluate': {
      const code = args.take('code') ?? args.all('data')[0] ?? NOTHING;
      flow.run(code.taints);
      for (const taint of code.taints)
        if (taint.kind === 'download' && taint.extent === 'whole' && names.language !== 'powershell')
          flow.record('script.flow.download-evaluated', taint.label, taint);
      if (code.isAssembled || isKnown(code))
        flow.derive(code, row.runs ?? names.language, `code given to ${call.name}`);
      return flow.unknown(code.taints);
    }
    case 'deserialise': {
      const { taints } = args.take('code') ?? NOTHING;
      flow.run(without(taints, 'decoded'));
      return flow.unknown(taints);
    }
    case 'run-file':
      for (const path of valuesOf(call.args)) flow.run(stored(flow, path));
      return flow.unknown();
    case 'import-path':
      flow.run(stored(flow, constant(`${call.args.at(-1)?.value.text}/.`)));
      return flow.unknown();
    case 'command': {
      const first = args.take('code') ?? NOTHING;
      const operands = [...args.all('code').slice(1), ...args.plain]
        .filter(({ routines }) => !routines)
        .flatMap((value) => value.items?.filter(({ label }) => !label) ?? (isKnown(value) ? { value } : []));
      const words = first.items ? valuesOf(first.items) : operands.length > 0 ? [first, ...valuesOf(operands)] : null;
      return flow.unknown(followCommand(flow, words ?? first, args.all('data')[0] ?? NOTHING).taints);
    }
    default:
      return undefined;
  }
}

/** An object after a method such as `append` was given these. */
export function added(flow: Flow, owner: Value, args: readonly Item[]): Value {
  const values = valuesOf(args);
  const isLogin = values.length > 1 && flow.is('script-key-field', values[0]?.text ?? '');
  const taints = values.map((value) => union(value.taints, owner.items ? NO_TAINTS : flow.pathTaints(value.text)));
  const all = unionOf(taints);
  flow.step((owner.items?.length ?? 0) / 64);
  return {
    ...tainted(owner, isLogin ? asLogin(all) : all),
    items: owner.items && [...owner.items, ...args.flatMap((item) => item.value.items ?? item)],
    connection: owner.connection ?? values.find(({ connection }) => connection)?.connection,
  };
}
