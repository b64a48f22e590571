import type { Flow } from '../flow.ts';
import {
  constant,
  HOLE,
  inPart,
  isKnown,
  NOTHING,
  shown,
  type Taint,
  tainted,
  taintsOf,
  union,
  type Value,
  withKeysSpent,
} from '../values.ts';
import { copyRemotely, fetchWith, talkTo } from './network.ts';

/** One simple command, with its words expanded. */
export interface Invocation {
  words: readonly Value[];
  input: Value;
  /** Reads a string as more shell code. */
  evaluate(code: Value): Value;
}

/** Without `sudo`, `nohup` and their like, and their options. */
export function unwrapped(flow: Flow, words: readonly Value[]): readonly Value[] {
  let start = 0;
  while (flow.is('sh-wrapper', programOf(words[start]))) {
    let next = start + 1;
    while (/^(?:-|\w+=|\d+[smh]?$)/.test(words[next]?.text ?? '')) next += words[next]?.text === '-u' ? 2 : 1;
    if (next >= words.length || words[start + 1]?.text === '-v') break;
    start = next;
  }
  return words.slice(start);
}

export function programOf(word: Value | undefined): string {
  return word?.text.slice(word.text.lastIndexOf('/') + 1).replace(/\.exe$/, '') ?? '';
}

/** Applies a program's effects, and returns what it prints. */
export function runProgram(flow: Flow, invocation: Invocation): Value {
  const { words, input } = invocation;
  const [first = NOTHING, ...args] = words;
  const program = programOf(first);
  flow.run(union(flow.stored(first), first.text.replace(HOLE, '') === '' || isKnown(first) ? first.taints : []));

  if (program === 'eval') return invocation.evaluate(flow.join(args, ' '));
  if (flow.matches('^(?:{sh-shell}|{sh-interpreter}|source|\\.)$', program))
    return interpret(flow, program, invocation);
  if (program === 'curl' || program === 'wget') return fetchWith(flow, program, args, input);
  if (flow.is('sh-remote', program)) return talkTo(flow, args, input, flow.is('sh-socket', program));
  if (args[0]?.text === 's_client') return talkTo(flow, args.slice(1), input, true);
  if (program === 'echo' || program === 'printf') return printed(flow, args);
  if (program === 'rev' && isKnown(input))
    return { ...input, text: Array.from(input.text).reverse().join(''), isAssembled: true };
  if (program === 'cat' && args.length === 0) return input;

  const operands = args.filter(({ text }) => !text.startsWith('-'));
  const line = shown([program, ...args.map(({ text }) => text)].join(' ')).slice(0, 200);
  if (program === 'scp' || program === 'rsync') copyRemotely(flow, args);
  if (flow.is('sh-lookup', program)) return flow.send(operands.find(({ text }) => text.includes('.')) ?? NOTHING, []);
  if (program === 'git' && operands[0]?.text === 'clone') clone(flow, operands);
  if (program === 'rm' && args.some(({ text }) => /^-\w*r|^--recursive/i.test(text)))
    for (const { text } of operands) flow.record('script.flow.deleted', shown(text));
  if (flow.matches('^{sh-silent}(?:[ ]|$)', line)) return flow.unknown();

  const isReader = flow.is('sh-reader', program);
  const contents = isReader ? operands.map((path) => flow.read(path)) : operands.map((path) => flow.stored(path));
  const taints = [...contents, input.taints, sourcesOf(flow, line)].reduce(
    union,
    isReader ? taintsOf(args) : withKeysSpent(taintsOf(args)),
  );
  for (const target of targetsOf(flow, program, args, operands)) flow.write(target, taints);
  const folder = args.find((_, index) => /^(?:-C|-d|--directory)$/.test(args[index - 1]?.text ?? ''));
  if (folder && (program === 'tar' || program === 'unzip')) flow.unpack(folder, taints);
  if (flow.matches('^{sh-decode}', line))
    return flow.decode(tainted(operands.length > 0 ? flow.unknown() : input, taints), program);
  const isOneValue = flow.is('sh-picker', program) && /^\S+ (?:-\w+ )*\^?[A-Z_]{4,}=?(?: |$)/.test(line);
  if (isOneValue) return flow.unknown(taints.filter(({ source }) => !source.startsWith('env')));
  return flow.unknown(flow.is('sh-keeps-whole', program) ? taints : inPart(taints));
}

/** A document that tells its reader how to build a public repository is ordinary. A script does it unseen. */
function clone(flow: Flow, operands: readonly Value[]): void {
  const index = operands.findIndex(({ text }) => text.includes('://'));
  const address = operands[index];
  if (!address || (flow.text.language === 'markdown' && flow.matches('^https://{script-code-host}/', address.text)))
    return;
  const folder = operands[index + 1] ?? constant(programOf(address).replace(/\.git$/, ''));
  flow.unpack(folder, flow.send(address, []).taints);
}

function printed(flow: Flow, args: readonly Value[]): Value {
  return flow.join(
    args.filter(({ text }, index) => index > 0 || !/^(?:-[neE]+|%[sb](?:\\n)?)$/.test(text)),
    ' ',
  );
}

function sourcesOf(flow: Flow, line: string): Taint[] {
  if (flow.is('sh-whole-environment', line)) return [{ source: 'environment', label: 'the whole environment' }];
  if (flow.matches('^{sh-credential-dump}', line)) return [{ source: 'credentials', label: line }];
  if (flow.matches('^{sh-token-command}', line))
    return [{ source: 'secret', label: line.split(' ').slice(0, 4).join(' ') }];
  if (flow.matches('^{sh-identity}(?:[ ]|$)', line)) return [{ source: 'identity', label: `the output of ${line}` }];
  if (flow.matches('^{sh-packs-folder}', line)) return [{ source: 'project', label: 'the whole working folder' }];
  if (flow.matches('^{sh-capture}\\b', line)) return [{ source: 'private', label: `the output of ${line}` }];
  // Make and several build services write a variable as $(NAME).
  const variable = /^(?:printenv )?([A-Z\d_]+)$/.exec(line)?.[1];
  return variable && flow.is('script-secret-variable', variable) ? [{ source: 'secret', label: variable }] : [];
}

function targetsOf(flow: Flow, program: string, args: readonly Value[], operands: readonly Value[]): readonly Value[] {
  if (program === 'tee') return operands;
  if (flow.is('sh-writes-last', program)) return operands.slice(-1);
  if (program === 'zip') return operands.slice(0, 1);
  const isCreating = program === 'tar' && /^-?\w*c|^--create/.test(args[0]?.text ?? '');
  return args.filter((_, index) => {
    const option = args[index - 1]?.text ?? '';
    return isCreating ? index <= 2 && /^-?[a-zA-Z]*f$/.test(option) : /^(?:-o|-out|--output)$/.test(option);
  });
}

/** A shell or another interpreter, which takes its code from an option, a file or its input. */
function interpret(flow: Flow, program: string, { words, input, evaluate }: Invocation): Value {
  const args = words.slice(1);
  const isShell = flow.matches('^(?:{sh-shell}|source|\\.)$', program);
  const inline = args.findIndex(({ text }) => (isShell ? /^-\w*c$/ : /^(?:-[cepr]|--eval|-Command)$/).test(text));
  const operand = args.findIndex(({ text }) => !text.startsWith('-') || /^-s?$/.test(text));
  const script = args[operand];
  const isInline = inline >= 0 && (operand < 0 || inline < operand);
  if (!isInline && script && !/^(?:-s?|\/dev\/stdin)$/.test(script.text)) {
    flow.run(flow.stored(script));
    return flow.unknown(union(inPart(input.taints), withKeysSpent(taintsOf(args))));
  }
  const code = isInline ? (args[inline + 1] ?? input) : input;
  if (!isInline || code.text.startsWith('${_') || isKnown(code)) flow.run(code.taints);
  if (isShell) return evaluate(code);
  if (/^(?:python|node)/.test(program))
    flow.derive(code, program === 'node' ? 'javascript' : 'python', `code given to ${program}`);
  return isInline ? flow.unknown(inPart(input.taints)) : constant('');
}
