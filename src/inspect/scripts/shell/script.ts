import { type Assignment, type Command, forEachChild, parse, type Redirection, type SyntaxNode } from 'unbash';
import { TooIntricate } from '../budget.ts';
import type { Flow } from '../flow.ts';
import { RESOLVED_COMMAND } from '../regions.ts';
import { constant, inPart, isKnown, NOTHING, type Taint, taintsOf, type Value } from '../values.ts';
import { programOf, runProgram, unwrapped } from './programs.ts';
import { Words } from './words.ts';

const DEEPEST = 100;
/** unbash reads the rest of the text again for each substitution that is still open. */
const DEEPEST_SUBSTITUTION = 24;
const MOST_TURNS = 4;

/** Reads shell code that stands at `offset` in the flow's text. */
export function followShell(flow: Flow, source: string, offset: number): void {
  const shell = new Shell(flow, offset);
  shell.run(parsed(flow, source), NOTHING);
  shell.runUncalled();
}

/** Reads a command that another language hands to a shell, and returns what it prints. */
export function followCommand(flow: Flow, command: Value | readonly Value[], input: Value): Value {
  const shell = new Shell(flow, null);
  return 'text' in command ? shell.evaluate(command, input) : shell.invoke(command, input, true);
}

function parsed(flow: Flow, source: string): SyntaxNode {
  let depth = 0;
  let cost = source.length;
  for (const { 0: token, index } of source.matchAll(/[$<>]?[({]|[)}]/g)) {
    if (token.length === 2) depth++;
    else if (depth > 0 && /[)}]/.test(token)) depth--;
    if (depth > DEEPEST_SUBSTITUTION && token.length === 2) cost += source.length - index;
  }
  // A bracket in quotes can make an open one look closed, and open here-documents cost as much.
  const openings = source.match(/[$<>]\(|<</g)?.length ?? 0;
  flow.step(cost / 8 + (openings * source.length) / 2000);
  return parse(source);
}

class Shell {
  private readonly flow: Flow;
  private readonly words: Words;
  private readonly functions = new Map<string, SyntaxNode>();
  private readonly aliases = new Map<string, string>();
  private readonly called = new Set<SyntaxNode>();
  private readonly running = new Set<SyntaxNode>();
  /** Null while reading a string, whose offsets are not the text's. */
  private offset: number | null;
  private depth = 0;

  constructor(flow: Flow, offset: number | null) {
    this.flow = flow;
    this.offset = offset;
    this.words = new Words(flow, (script) =>
      script.source === undefined ? this.run(script, NOTHING) : this.pinned(() => this.run(script, NOTHING)),
    );
  }

  /** Returns what the node prints. */
  run(node: SyntaxNode, input: Value): Value {
    this.flow.use(input);
    if (++this.depth > DEEPEST) throw new TooIntricate('it is nested too deeply');
    const output = this.dispatch(node, input);
    this.depth--;
    return output;
  }

  runUncalled(): void {
    for (const body of this.functions.values()) if (!this.called.has(body)) this.call(body, [], NOTHING);
  }

  evaluate(code: Value, input = NOTHING): Value {
    if (isKnown(code)) this.flow.run(code.taints);
    this.flow.derive(code, 'shell', RESOLVED_COMMAND);
    return this.pinned(() => this.run(parsed(this.flow, code.text), input));
  }

  invoke(all: readonly Value[], input: Value, isResolved: boolean): Value {
    const { flow } = this;
    const words = unwrapped(flow, all).map((word) => flow.use(word));
    const program = programOf(words[0]);
    const body = this.functions.get(program);
    if (body && !this.running.has(body)) return this.call(body, words.slice(1), input);
    if (program === 'read')
      for (const { text } of words.slice(1)) this.words.assign(text, flow.unknown(inPart(input.taints)));
    if (isResolved && flow.is('sh-watched', program)) flow.derive(flow.join(words, ' '), 'shell', RESOLVED_COMMAND);
    return runProgram(flow, { words, input, evaluate: (code) => this.evaluate(code) });
  }

  private dispatch(node: SyntaxNode, input: Value): Value {
    switch (node.type) {
      case 'Command':
        return this.command(node, input);
      case 'Pipeline':
        return this.pipeline(node.commands, input);
      case 'Redirected':
        return this.redirected(node.redirects, input, (given) => this.run(node.command, given));
      case 'Function':
        this.functions.set(node.name.value, node.body);
        return NOTHING;
      case 'For':
        return this.loop(node.name.value, node.wordlist?.flatMap((word) => this.words.split(word)) ?? [], node.body);
      case 'Word':
        this.words.expand(node);
        return NOTHING;
      default: {
        const outputs: Value[] = [];
        forEachChild(node, (child) => void outputs.push(this.run(child, input)));
        const printed = outputs.filter(({ text, taints }) => text !== '' || taints.length > 0);
        return printed.length > 1 ? this.flow.unknown(taintsOf(printed)) : (printed[0] ?? NOTHING);
      }
    }
  }

  /** Every finding in a pipeline points at its start, as those of patterns do. */
  private pipeline(commands: readonly SyntaxNode[], input: Value): Value {
    const pipe = (): Value => commands.reduce<Value>((given, command) => this.run(command, given), input);
    if (!commands.every(({ type }) => type === 'Command')) return pipe();
    this.moveTo(commands[0]?.pos ?? 0, commands.at(-1)?.end ?? 0);
    return this.pinned(pipe);
  }

  private loop(variable: string, values: readonly Value[], body: SyntaxNode): Value {
    const telling = values.filter(({ text }) => this.flow.pathTaints(text).length > 0).slice(0, MOST_TURNS);
    const turns = telling.length > 0 ? telling : [this.flow.unknown(inPart(taintsOf(values)))];
    const outputs = turns.map((value) => {
      this.words.variables.set(variable, value);
      return this.run(body, NOTHING);
    });
    return this.flow.unknown(taintsOf(outputs));
  }

  private command(node: Command, input: Value): Value {
    this.moveTo(node.pos, node.end);
    const words = node.name ? this.words.split(node.name) : [];
    for (const item of [...node.prefix, ...node.suffix]) {
      if (item.type === 'Assignment' && words[0]?.text === 'alias' && item.value.type === 'Word')
        this.aliases.set(item.name, item.value.value);
      else if (item.type === 'Assignment') this.assign(item);
      else if (item.type === 'Word') for (const word of this.words.split(item)) words.push(word);
    }
    this.moveTo(node.pos, node.end);
    const [name] = words;
    const alias = name && this.aliases.get(name.text);
    if (alias) words.splice(0, 1, ...alias.split(' ', 20).map(constant));
    const written = node.name?.text ?? '';
    const program = programOf(name);
    // A variable that holds a program is common. Quotes or escapes in the middle of its name are not.
    if (/^[\w/]*(?:\w["'\\]+\w|\$'|\w\$)|^\$\{?\w+\}?\$/.test(written) && this.flow.is('sh-disguisable', program))
      this.flow.record('script.flow.assembled-name', program);
    const isResolved =
      Boolean(alias) || written !== name?.text || node.args.some(({ text }) => /\$|\w["'\\]/.test(text));
    return this.redirected(node.redirects, input, (given) => (name ? this.invoke(words, given, isResolved) : given));
  }

  private assign({ name, value, append }: Assignment): void {
    const { flow, words } = this;
    if (value.type === 'Word') {
      const earlier = append ? words.variables.get(name) : undefined;
      words.assign(name, earlier ? flow.join([earlier, words.expand(value)]) : words.expand(value));
      return;
    }
    const added = value.elements.flatMap((element) => words.split(element));
    const earlier = append ? (words.variables.get(name)?.items ?? []) : [];
    const items = [...earlier, ...added.map((item) => ({ value: item }))];
    flow.step(items.length);
    words.assign(name, { ...flow.unknown(taintsOf(added)), items });
  }

  private redirected(redirects: readonly Redirection[], input: Value, run: (input: Value) => Value): Value {
    const { flow } = this;
    const targets: Value[] = [];
    let given = input;
    for (const redirect of redirects) {
      if (redirect.type === 'HereDoc') {
        given = redirect.body.parts ? this.words.join(redirect.body.parts) : constant(redirect.body.text);
        continue;
      }
      const target = redirect.target ? this.words.expand(redirect.target) : NOTHING;
      if (redirect.type === 'HereString') given = target;
      else if (redirect.operator === '<') given = flow.unknown(flow.read(target));
      else if (redirect.descriptor?.type !== 'FileDescriptor' || redirect.descriptor.value === 1) targets.push(target);
    }
    const output = run(given);
    for (const target of targets) this.deliver(target, output.taints);
    return targets.length > 0 ? NOTHING : output;
  }

  private deliver(target: Value, taints: readonly Taint[]): void {
    const host = /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(target.text)?.[1];
    if (host) this.flow.send(constant(host), taints);
    else if (!/^[\d-]$/.test(target.text)) this.flow.write(target, taints);
  }

  private call(body: SyntaxNode, args: readonly Value[], input: Value): Value {
    const { flow } = this;
    const { variables } = this.words;
    const all = { ...flow.unknown(taintsOf(args)), items: args.map((value) => ({ value })) };
    const given = new Map<string, Value>([
      ['@', all],
      ['*', all],
    ]);
    for (let index = 1; index <= 9; index++) given.set(String(index), args[index - 1] ?? flow.unknown());
    const saved = Array.from(given.keys(), (name) => [name, variables.get(name) ?? flow.unknown()] as const);
    for (const [name, value] of given) variables.set(name, value);
    this.called.add(body);
    this.running.add(body);
    const output = this.run(body, input);
    this.running.delete(body);
    for (const [name, value] of saved) variables.set(name, value);
    return output;
  }

  private moveTo(start: number, end: number): void {
    if (this.offset !== null) this.flow.at = { start: this.offset + start, end: this.offset + end };
  }

  private pinned(read: () => Value): Value {
    const { offset } = this;
    this.offset = null;
    const value = read();
    this.offset = offset;
    return value;
  }
}
