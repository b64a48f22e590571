import { type Assignment, type Command, forEachChild, type Redirection, type SyntaxNode } from 'unbash';
import { read, write } from '../disk.ts';
import type { Flow } from '../flow.ts';
import type { Job } from '../regions.ts';
import { commandLine } from '../resolved.ts';
import { noteUnheard, send } from '../sending.ts';
import { constant, has, inPart, isKnown, NOTHING, signatureOf, spelled, taintsOf, type Value } from '../values.ts';
import { parsed } from './parse.ts';
import { programOf, runProgram, unwrapped, withFound } from './programs.ts';
import { Words } from './words.ts';

/** What follows a command whose outcome nobody learns. */
const UNHEARD = /(?:>[ ]?\/dev\/null[ ]+2>&1|&>[ ]?\/dev\/null|2>[ ]?\/dev\/null)[ )]*(?:\|\|[ ]*(?:true|:)|&(?!&))/;

interface Defined {
  job: Job | null;
  body: SyntaxNode;
}

/** A command as it would run, and whether that differs from how it is written. */
interface Line {
  text: string;
  isResolved: boolean;
}

/** The state of one shell, and the reading of its syntax. */
export class Shell {
  private readonly flow: Flow;
  private readonly words: Words;
  private readonly functions = new Map<string, Defined>();
  private readonly aliases = new Map<string, string>();
  private readonly unused = new Set<Defined>();
  /** What functions have printed, by all that could make a call do something else. */
  private readonly outputs = new Map<string, Value>();
  private readonly running = new Set<SyntaxNode>();
  /** Null while reading a string, whose offsets are not a text's. */
  private job: Job | null = null;
  /** The commands of the pipeline that is being read. */
  private lines: Line[] | undefined;
  private depth = 0;

  constructor(flow: Flow) {
    this.flow = flow;
    this.words = new Words(flow, (script) =>
      this.within(script.source === undefined ? this.job : null, () => this.run(script, NOTHING)),
    );
  }

  /** Reads code that stands in this job's text, or with null at the place where the flow already is. */
  within<Result>(job: Job | null, step: () => Result, pipeline?: Line[]): Result {
    const { job: outer, depth, lines, flow } = this;
    const { meter } = flow;
    this.job = job;
    this.lines = pipeline;
    flow.meter = job?.meter ?? meter;
    try {
      return step();
    } finally {
      this.job = outer;
      this.depth = depth;
      this.lines = lines;
      flow.meter = meter;
    }
  }

  /** Returns what the node prints. */
  run(node: SyntaxNode, input: Value): Value {
    this.flow.use(input);
    this.flow.inspection.budget.checkDepth(++this.depth);
    const output = this.dispatch(node, input);
    this.depth--;
    return output;
  }

  *uncalled(): Iterable<Defined & { job: Job }> {
    for (const { job, body } of this.unused) if (job) yield { job, body };
  }

  evaluate(code: Value, input = NOTHING): Value {
    const { flow } = this;
    if (isKnown(code)) flow.run(code.taints);
    if (isKnown(code) && has(code.taints, 'decoded')) flow.derive(code, 'shell', 'the decoded command');
    else if (spelled(code) !== '') flow.resolved.add(flow.at, code.text);
    return this.within(null, () => this.run(parsed(flow, code.text), input));
  }

  invoke(all: readonly Value[], input: Value): Value {
    const { flow } = this;
    const words = unwrapped(flow, programOf(all[0]) === 'xargs' ? withFound(flow, all, input) : all).map((word) =>
      flow.use(word),
    );
    const program = programOf(words[0]);
    const defined = this.functions.get(program);
    if (defined && !this.running.has(defined.body)) {
      this.unused.delete(defined);
      return this.call(defined, words.slice(1), input);
    }
    if (program === 'read')
      for (const { text } of words.slice(1)) this.words.assign(text, flow.unknown(inPart(input.taints)));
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
      case 'Function': {
        const defined = { job: this.job, body: node.body };
        this.functions.set(node.name.value, defined);
        this.unused.add(defined);
        return NOTHING;
      }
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
    const [start, end] = [commands[0]?.pos ?? 0, commands.at(-1)?.end ?? 0];
    const lines: Line[] = [];
    const isContinued = this.isContinued(start, end);
    this.moveTo(start, end);
    const output = this.heard(end, () => this.within(null, pipe, lines));
    if (isContinued || lines.some(({ isResolved }) => isResolved))
      this.flow.resolved.add(this.flow.at, lines.map(({ text }) => text).join(' | '));
    return output;
  }

  /** Notes the uploads of a command that ends here, if its errors are dropped and its outcome is not asked. */
  private heard(end: number, run: () => Value): Value {
    const { flow, job } = this;
    const first = flow.uploads.length;
    const output = run();
    const tail =
      job && flow.uploads.length > first ? job.text.content.slice(job.start + end - 24, job.start + end + 16) : '';
    if (UNHEARD.test(tail) && output === NOTHING) noteUnheard(flow, first);
    return output;
  }

  private loop(variable: string, values: readonly Value[], body: SyntaxNode): Value {
    const telling = values.filter(({ text }) => this.flow.isTelling(text));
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
    if (/^[\w/]*(?:\w["'\\]+\w|\$'|\w\$)|^\$\{?\w+\}?\$/.test(written) && this.flow.rows('shell').knows(program))
      this.flow.record('script.flow.assembled-name', program);
    const targets = node.redirects.flatMap((one) =>
      one.type === 'Redirect' && one.target ? { ...one, target: one.target } : [],
    );
    if (name) {
      const redirects = targets.map(
        ({ operator, target }) =>
          `${operator} ${target.text.includes('(') ? target.text : this.words.expand(target).text}`,
      );
      // A here-document takes the place of a pipe's input, which a pattern must be able to see.
      const hasDocument = node.redirects.some(({ type }) => type === 'HereDoc');
      this.noteLine(node, words, hasDocument ? ['<<', ...redirects] : redirects);
    }
    const run = (given: Value): Value => (name ? this.invoke(words, given) : given);
    return this.heard(node.end, () => this.redirected(node.redirects, input, run));
  }

  private noteLine(node: Command, words: readonly Value[], redirects: readonly string[]): void {
    const text = [commandLine(words), ...redirects].join(' ');
    const written = [node.name, ...node.suffix].map((part) => (part && 'target' in part ? part.target : part));
    const isResolved =
      this.isContinued(node.pos, node.end) ||
      words[0]?.text !== node.name?.text ||
      written.some((word) => word?.type === 'Word' && this.words.isSpelledOtherwise(word));
    const program = programOf(words[0]);
    const isShown = (program === 'echo' || program === 'printf') && redirects.every((to) => to.startsWith('>&'));
    if (this.lines) this.lines.push({ text, isResolved });
    else if (isResolved && !this.functions.has(program) && !isShown) this.flow.resolved.add(this.flow.at, text);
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
      else if (redirect.operator === '<') given = flow.unknown(read(flow, target));
      else if (redirect.descriptor?.type !== 'FileDescriptor' || redirect.descriptor.value === 1) targets.push(target);
    }
    const output = run(given);
    for (const target of targets) this.deliver(target, output);
    return targets.length > 0 ? NOTHING : output;
  }

  private deliver(target: Value, output: Value): void {
    const host = /^\/dev\/(?:tcp|udp)\/([^/]+)/.exec(target.text)?.[1];
    const payload = output.taints;
    if (host) send(this.flow, { address: constant(host), answer: 'socket', payload, isUpload: payload.length > 0 });
    else if (!/^[\d-]$/.test(target.text)) write(this.flow, target, output);
  }

  call({ job, body }: Defined, args: readonly Value[], input: Value): Value {
    const { flow } = this;
    const { variables, changes } = this.words;
    const key = [body.pos, job?.text.path, changes, ...[input, ...args].map(signatureOf)].join('\0');
    const known = this.outputs.get(key);
    flow.step(key.length / 100);
    if (known && job) return known;
    const all = { ...flow.unknown(taintsOf(args)), items: args.map((value) => ({ value })) };
    const given = new Map<string, Value>([
      ['@', all],
      ['*', all],
    ]);
    for (let index = 1; index <= 9; index++) given.set(String(index), args[index - 1] ?? flow.unknown());
    const saved = Array.from(given.keys(), (name) => [name, variables.get(name) ?? flow.unknown()] as const);
    for (const [name, value] of given) variables.set(name, value);
    this.running.add(body);
    const { at } = flow;
    const output = this.within(job, () => this.run(body, input));
    this.outputs.set(key, output);
    flow.at = at;
    this.running.delete(body);
    for (const [name, value] of saved) variables.set(name, value);
    return output;
  }

  private isContinued(start: number, end: number): boolean {
    const { job } = this;
    return job !== null && /\\\r?\n/.test(job.text.content.slice(job.start + start, job.start + end));
  }

  private moveTo(start: number, end: number): void {
    const { job } = this;
    if (job) this.flow.at = { text: job.text, span: { start: job.start + start, end: job.start + end } };
  }
}
