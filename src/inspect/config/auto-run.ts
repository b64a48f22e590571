import { lowerBound } from '../../formats/sorted.ts';
import type { PacketFile, Span } from '../../model.ts';
import type { Meter } from '../../packet/budget.ts';
import type { Language } from '../../rules/definitions.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { PacketFiles } from './packet-files.ts';
import { filesRunBy } from './references.ts';
import { descendants, entriesOf, scalarsAt, type Tree, valuesAt } from './tree.ts';

export interface Command extends Span {
  /** Decoded, as its interpreter would get it. */
  code: string;
  language?: Language;
  /** For a step that is listed, and that runs only once a person asks for that set-up. */
  isOffered?: boolean;
}

const STEPS_A_COMMAND = 100;
const CHARACTERS_FOLLOWED_A_STEP = 4;
const LONGEST_TRIGGER = 200;

/** Records what runs unasked, and puts it and every file that it starts in the place `auto-run`. */
export class AutoRun {
  readonly inspection: Inspection;
  readonly files: PacketFiles;
  private readonly marked = new Set<PacketFile>();
  private readonly derived = new Map<string, { keys: Set<string>; meter: Meter }>();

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
  derive(text: Text, trigger: string, { start, end, code, language = 'shell', isOffered }: Command): void {
    // Each interpretation of a frontmatter finds the same commands again.
    const key = [text.depth, start, code].join('\0');
    const known = this.derived.get(text.path) ?? {
      keys: new Set(),
      meter: this.inspection.budget.meter(text.path, text.content.length),
    };
    if (known.keys.has(key)) return;
    this.derived.set(text.path, known);
    known.keys.add(key);
    known.meter.spend(STEPS_A_COMMAND);
    const how = trigger.slice(0, LONGEST_TRIGGER);
    const span = { start, end };
    const map = mapLines(code, text.content.slice(start, end), start);
    this.inspection.derive(text, { span, map, content: code, language, how, places: isOffered ? [] : ['auto-run'] });
    if (isOffered) return;
    text.mark('auto-run', span);
    if (language !== 'markdown') this.markFiles(this.startedBy(code, text.path));
  }

  markFiles(files: Iterable<PacketFile>): void {
    const queue = [...files];
    for (const file of queue) {
      if (this.marked.has(file)) continue;
      this.marked.add(file);
      const text = this.files.textOf(file);
      this.markWhole(text);
      for (const next of this.startedBy(text.content, file.path)) queue.push(next);
    }
  }

  /** Marks one file, and nothing that it starts. */
  markWhole(text: Text): void {
    const listed = this.inspection.files.get(text.path);
    if (listed) listed.runsUnasked = true;
    text.mark('auto-run');
  }

  private startedBy(code: string, path: string): Iterable<PacketFile> {
    try {
      this.inspection.budget.meter(path, code.length).spend(code.length / CHARACTERS_FOLLOWED_A_STEP);
      return filesRunBy(code, path, this.files);
    } catch (error) {
      this.inspection.failed(path, error);
      return [];
    }
  }
}

/** Leads from a command back to the file, if each of its lines stands there as it is. */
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

/** The commands that make the headers for fetching a marketplace or a plugin, wherever under this value. */
export function headersHelpersIn(tree: Tree): Command[] {
  return descendants(tree).flatMap((inner) =>
    valuesAt(inner, 'headersHelper').flatMap((value) => commandOf(value) ?? []),
  );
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
