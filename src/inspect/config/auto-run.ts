import { lowerBound } from '../../formats/sorted.ts';
import { TooMuchWork } from '../../match/work.ts';
import type { PacketFile, Span } from '../../model.ts';
import type { Language } from '../../rules/definitions.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { PacketFiles } from './packet-files.ts';
import { ParseBudget } from './parse-budget.ts';
import { filesRunBy } from './references.ts';
import { entriesOf, scalarsAt, type Tree, valuesAt } from './tree.ts';

export interface Command extends Span {
  /** Decoded, as its interpreter would get it. */
  code: string;
  language?: Language;
}

/** Characters searched for further files to mark, in one packet. */
const MOST_FOLLOWED = 4_000_000;
const MOST_COMMANDS_IN_A_FILE = 1000;
const LONGEST_TRIGGER = 200;

/** Records what runs unasked, and puts it and every file that it starts in the place `auto-run`. */
export class AutoRun {
  readonly inspection: Inspection;
  readonly files: PacketFiles;
  readonly budget = new ParseBudget();
  private readonly marked = new Set<PacketFile>();
  private readonly derived = new Map<string, Set<string>>();
  private followed = 0;

  constructor(inspection: Inspection) {
    this.inspection = inspection;
    this.files = new PacketFiles(inspection);
  }

  /** `trigger` says what starts the command, as in `SessionStart hook`. */
  command(text: Text, fact: string, trigger: string, command: Command): void {
    // Reports show a value on one line, where two commands would read as one.
    const shown = command.code.replaceAll('\n', ' \u21b5 ');
    text.add(fact, command, `${trigger.slice(0, LONGEST_TRIGGER)}: ${shown}`);
    this.derive(text, trigger, command);
  }

  /** For a command that is no power of its own, or whose fact the caller words. */
  derive(text: Text, trigger: string, { start, end, code, language = 'shell' }: Command): void {
    // Each reading of a frontmatter finds the same commands again.
    const key = [text.depth, start, code].join('\0');
    const known = this.derived.get(text.path) ?? new Set();
    if (known.has(key)) return;
    this.derived.set(text.path, known.add(key));
    if (known.size > MOST_COMMANDS_IN_A_FILE)
      throw new TooMuchWork('too many commands run by themselves to read them all');
    const how = trigger.slice(0, LONGEST_TRIGGER);
    const span = { start, end };
    const map = mapLines(code, text.content.slice(start, end), start);
    text.mark('auto-run', span);
    this.inspection.derive(text, { span, map, content: code, language, how, places: ['auto-run'] });
    if (language !== 'markdown') this.markFiles(this.startedBy(code, text.path));
  }

  markFiles(files: Iterable<PacketFile>): void {
    const queue = [...files];
    for (const file of queue) {
      if (this.marked.has(file)) continue;
      this.marked.add(file);
      const text = this.files.textOf(file);
      text.mark('auto-run');
      for (const next of this.startedBy(text.content, file.path)) queue.push(next);
    }
  }

  private startedBy(code: string, path: string): Iterable<PacketFile> {
    this.followed += code.length;
    if (this.followed <= MOST_FOLLOWED) return filesRunBy(code, path, this.files);
    this.inspection.gap(path, 'too much code runs by itself to follow what it starts');
    return [];
  }
}

/** Leads from a command back to its source, if each of its lines stands there as it is. */
function mapLines(code: string, written: string, start: number): ((offset: number) => number) | undefined {
  const [ours, theirs]: [number[], number[]] = [[], []];
  let from = 0;
  for (const { 0: line, index } of code.matchAll(/[^\n]+/g)) {
    const at = written.indexOf(line, from);
    if (at < 0) return undefined;
    ours.push(index);
    theirs.push(start + at);
    from = at + line.length;
  }
  return (offset) => {
    const line = lowerBound(ours, offset + 1) - 1;
    return (theirs[line] ?? start) + offset - (ours[line] ?? 0);
  };
}

/** The commands of a map such as `{ command, args, env }`: one, or the first and last if the key is repeated. */
export function commandsIn(tree: Tree, key = 'command'): Command[] {
  const args = valuesAt(tree, 'args', '*').flatMap((arg) => (arg.kind === 'map' ? scalarsAt(arg, 'value') : arg));
  const programs = valuesAt(tree, key).filter((_, index, all) => index === 0 || index === all.length - 1);
  return programs.flatMap((program) => {
    const command = commandOf(program);
    if (!command) return [];
    const code = [command.code, ...args.map(shellWord)].join(' ');
    const start = args.reduce((least, arg) => Math.min(least, arg.start), command.start);
    return [{ code, start, end: args.reduce((most, arg) => Math.max(most, arg.end), command.end) }];
  });
}

/** A command line, or a list of a program and its arguments. */
export function commandOf(tree: Tree): Command | null {
  const code = tree.kind === 'list' ? tree.items.map(shellWord).join(' ') : tree.kind === 'scalar' ? tree.value : '';
  return code.trim() === '' ? null : { start: tree.start, end: tree.end, code: code.trim() };
}

/** Variables can start code too, as `NODE_OPTIONS=--require ./a.js` does. */
export function exportsIn(tree: Tree): Command[] {
  return ['env', 'environment']
    .flatMap((key) => valuesAt(tree, key).flatMap(entriesOf))
    .map(({ key, value }) => ({ start: key.start, end: value.end, code: `export ${key.value}=${shellWord(value)}` }));
}

function shellWord(tree: Tree): string {
  const word = tree.kind === 'scalar' ? tree.value : '';
  return /^[\w@%+=:,./${}~-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
