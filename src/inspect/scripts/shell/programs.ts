import { type FlowRow, SENSITIVE } from '../../../rules/flow-rows.ts';
import { read, readTree, stored, unpack, write } from '../disk.ts';
import type { Flow } from '../flow.ts';
import {
  afterUnknown,
  constant,
  type DataKind,
  inPart,
  isKnown,
  isSensitive,
  NO_TAINTS,
  NOTHING,
  shown,
  spelled,
  type Taint,
  tainted,
  taintsOf,
  union,
  unionOf,
  type Value,
  withKeysSpent,
} from '../values.ts';
import { clone, copyRemotely, fetchWith, talkTo } from './network.ts';
import { Options } from './options.ts';

/** One simple command, with its words expanded. */
export interface Invocation {
  words: readonly Value[];
  input: Value;
  /** Reads a string as more shell code. */
  evaluate(code: Value): Value;
}

interface Program {
  name: string;
  row: FlowRow | undefined;
  args: readonly Value[];
}

/** Without `sudo`, `nohup` and their like, and their options. */
export function unwrapped(flow: Flow, words: readonly Value[]): readonly Value[] {
  let start = 0;
  for (let next = 1; next < words.length; next = start + 1) {
    const { row } = programIn(flow, words.slice(start, start + 4));
    if (row?.role !== 'keeps-command') break;
    for (let text = words[next]?.text; text && /^(?:-|\w+=|\d+[smh]?$)/.test(text); text = words[next]?.text)
      next += row.arguments?.[text] ? 2 : 1;
    if (next >= words.length) break;
    start = next;
  }
  return words.slice(start);
}

export function programOf(word: Value | undefined): string {
  return word?.text.slice(word.text.lastIndexOf('/') + 1).replace(/\.exe$|(?<=\d)\.\d+$/, '') ?? '';
}

function programIn(flow: Flow, words: readonly Value[]): Program {
  const written = programOf(words[0]);
  const name = written === '.' ? 'source' : written;
  const rest = words.slice(1);
  // The first word of tar's holds options, with or without a dash.
  if (name === 'tar' && rest[0] && /^\w+$/.test(rest[0].text)) rest[0] = constant(`-${rest[0].text}`);
  const found = flow.rows('shell').ofCommand([name, ...rest.map(({ text }) => shown(text))]);
  return { name, row: found?.row, args: rest.slice((found?.length ?? 1) - 1) };
}

/** Applies a program's effects, and returns what it prints. */
export function runProgram(flow: Flow, invocation: Invocation): Value {
  const exec = invocation.words.findIndex(({ text }) => text === '-exec');
  if (exec < 0 || programOf(invocation.words[0]) !== 'find') return runOne(flow, invocation);
  const found = runOne(flow, { ...invocation, words: invocation.words.slice(0, exec) });
  return runOne(flow, {
    ...invocation,
    words: unwrapped(flow, withFound(flow, invocation.words.slice(exec + 1), found)),
  });
}

/** The words of the command that `find -exec` or `xargs` runs for each thing that it finds. */
export function withFound(flow: Flow, words: readonly Value[], found: Value): Value[] {
  const path = flow.unknown(found.taints);
  if (!words.some(({ text }) => text.includes('{}')))
    return found.taints.some(isSensitive) ? [...words, path] : [...words];
  return words.map((word) =>
    word.text.includes('{}')
      ? tainted({ ...word, text: word.text.replaceAll('{}', () => path.text) }, path.taints)
      : word,
  );
}

function runOne(flow: Flow, invocation: Invocation): Value {
  const { words, input } = invocation;
  const [first = NOTHING] = words;
  flow.run(union(stored(flow, first), spelled(first) === '' || isKnown(first) ? first.taints : NO_TAINTS));
  const program = programIn(flow, words);
  const { name, row, args } = program;
  const own = builtIn(flow, program, invocation);
  if (own) return own;
  const options = new Options(row, args);
  switch (row?.role) {
    case 'command':
    case 'evaluate':
      return interpret(flow, row, program, invocation);
    case 'send':
      return fetchWith(flow, row, name, options, input);
    case 'socket':
    case 'transmit':
    case 'connect':
      return talkTo(flow, row, options, input);
    case 'store':
      copyRemotely(flow, options, input);
      break;
    case 'clone':
      clone(flow, options);
      break;
    case 'delete-tree':
      for (const { text } of options.operands) flow.record('script.flow.deleted', shown(text));
      break;
    case 'delete':
      noteEmptied(flow, [...options.operands, input]);
      break;
    case 'run-file':
      for (const word of options.plain)
        flow.run(spelled(word) === '' ? union(word.taints, stored(flow, word)) : stored(flow, word));
      break;
    case 'keeps-nothing':
      break;
    default:
      return filtered(flow, program, options, invocation);
  }
  return flow.unknown();
}

/** The parts of the shell's own language that work on text. */
function builtIn(flow: Flow, { name, row, args }: Program, { input, evaluate }: Invocation): Value | undefined {
  if (name === 'eval') return evaluate(flow.join(args, ' '));
  if (name === 'echo' || name === 'printf') {
    const words = args.filter(({ text }, index) => index > 0 || !/^(?:-[neE]+|%[sb](?:\\n)?)$/.test(text));
    const line = flow.join(words, ' ');
    return { ...line, text: line.text.replaceAll('\\n', '\n') };
  }
  if (name === 'rev' && isKnown(input))
    return { ...input, text: Array.from(input.text).reverse().join(''), isAssembled: true };
  if (name === 'cd') flow.folder = /^~/.test(args[0]?.text ?? '~') ? (args[0]?.text ?? '~').replace(/\/?$/, '/') : '';
  if (name === 'cat' && args.length === 0) return input;
  // Make and several build services write a variable as $(NAME).
  const variable =
    name === 'printenv' ? args[0]?.text : !row && args.length === 0 && name.includes('_') ? name : undefined;
  return variable && /^\w+$/.test(variable) ? flow.variable(variable) : undefined;
}

function noteEmptied(flow: Flow, paths: readonly Value[]): void {
  const folder = taintsOf(paths).find(({ kind }) => kind === 'private');
  if (folder) flow.record('script.flow.emptied', folder.label, folder);
}

/** A program that makes its output from its input, its arguments and the files that they name. */
function filtered(flow: Flow, { name, row, args }: Program, options: Options, { words, input }: Invocation): Value {
  const role = row?.role;
  const isTree = role === 'listing' || role === 'copy';
  const contents = [
    ...options.all('file').map((path) => (isTree ? readTree(flow, path) : read(flow, path))),
    ...options.plain.map((path) => (role === 'listing' ? flow.pathTaints(path.text) : stored(flow, path))),
  ];
  const given = row ? taintsOf(options.operands.concat(options.all('data'))) : afterUnknown(taintsOf(args));
  const taints = unionOf([given, ...contents, input.taints, givenBy(flow, row, words)]);
  const outputs = options.all('output').filter(({ text }) => text !== '-');
  if (role === 'unpack') unpack(flow, outputs[0] ?? constant('.'), taints);
  else for (const path of outputs) write(flow, path, role === 'write' ? input : flow.unknown(taints));
  switch (role) {
    case 'decoded':
      return flow.decode(tainted(options.operands.length > 0 ? flow.unknown() : input, taints), name);
    case 'keeps-one-value':
      return flow.unknown(flow.picked(taints, /\w+_\w+/.exec(options.operands[0]?.text ?? '')?.[0] ?? ''));
    case 'keeps-no-key':
      return flow.unknown(inPart(withKeysSpent(taints)));
    case 'keeps-part':
    case 'listing':
    case undefined:
      return flow.unknown(inPart(taints));
    default:
      return flow.unknown(taints);
  }
}

function givenBy(flow: Flow, row: FlowRow | undefined, words: readonly Value[]): readonly Taint[] {
  if (!row || !(SENSITIVE as readonly string[]).includes(row.role)) return NO_TAINTS;
  const line = shown(
    words
      .slice(0, 4)
      .map(({ text }) => text)
      .join(' '),
  );
  const isKey = row.role === 'secret' || row.role === 'credentials';
  return flow.taint(row.role as DataKind, row.label ?? (isKey ? line : `the output of ${line}`));
}

/** A shell or another interpreter, which takes its code from an option, a file or its input. */
function interpret(flow: Flow, row: FlowRow, { name, args }: Program, { input, evaluate }: Invocation): Value {
  const isShell = row.role === 'command';
  const takesCode = (option: string): boolean =>
    row.arguments?.[option] === 'code' ||
    (/^-[a-z]{2,4}$/.test(option) && row.arguments?.[`-${option.at(-1)}`] === 'code');
  const inline = args.findIndex(({ text }) => takesCode(text));
  const operand = args.findIndex(({ text }) => !text.startsWith('-') || /^-s?$/.test(text));
  const script = args[operand];
  const isInline = inline >= 0 && (operand < 0 || inline < operand || row.runs === 'powershell');
  if (!isInline && script && !/^(?:-s?|\/dev\/stdin)$/.test(script.text)) {
    flow.run(stored(flow, script));
    if (flow.matches('{script-staging-path}', script.text)) flow.run(read(flow, script));
    return flow.unknown(union(inPart(input.taints), afterUnknown(taintsOf(args))));
  }
  const code = isInline ? (args[inline + 1] ?? input) : input;
  flow.run(isInline ? takenAsCode(flow, code) : code.taints);
  if (isShell) return evaluate(code);
  if (row.runs) flow.derive(code, row.runs, `code given to ${name}`);
  return isInline ? flow.unknown(inPart(input.taints)) : constant('');
}

/** A value that is put into inline code is mostly a figure, so only some of its taints are run. */
function takenAsCode(flow: Flow, code: Value): readonly Taint[] {
  if (isKnown(code) || code.text.startsWith('${_')) return code.taints;
  // In its own case, as Python and JavaScript take names.
  const asCode = new RegExp(flow.inspection.rules.expand('{script-value-as-code}'));
  return flow.literal(asCode.exec(code.text)?.[0] ?? '').taints;
}
