import { visit } from 'jsonc-parser';
import { lowerBound } from '../../formats/sorted.ts';
import type { Budget } from '../../packet/budget.ts';
import type { Language } from '../../rules/definitions.ts';
import type { Inspection } from '../inspection.ts';
import { languageNamed } from '../text/language.ts';
import type { Text } from '../text/text.ts';

/** A source string stands at most this deep, in the oldest format. */
const SOURCE_DEPTH = 6;
const STEPS_FOR_A_LINE = 20;
const CHECKPOINT_SPACING = 128;

/** A cell's source, joined from its JSON strings. Each pair of offsets is a place where the two texts line up. */
class Cell {
  type = 'code';
  content = '';
  private readonly json: string;
  private readonly inCell: number[] = [];
  private readonly inFile: number[] = [];

  constructor(json: string) {
    this.json = json;
  }

  append(value: string, literalStart: number): void {
    let inFile = literalStart + 1;
    for (let done = 0; done < value.length; done += CHECKPOINT_SPACING) {
      if (done > 0) inFile = this.skip(inFile, CHECKPOINT_SPACING);
      this.inCell.push(this.content.length + done);
      this.inFile.push(inFile);
    }
    this.content += value;
  }

  toFile(offset: number): number {
    const index = Math.max(0, lowerBound(this.inCell, offset + 1) - 1);
    return this.skip(this.inFile[index] ?? 0, offset - (this.inCell[index] ?? 0));
  }

  /** Steps over characters of a JSON string, each of which may be written as an escape. */
  private skip(from: number, characters: number): number {
    let at = from;
    for (let left = characters; left > 0; left--) at += this.json[at] !== '\\' ? 1 : this.json[at + 1] === 'u' ? 6 : 2;
    return at;
  }
}

/** Derives each cell in its own language, with findings pointing into the notebook's JSON. */
export function deriveCells(notebook: Text, inspection: Inspection): void {
  const { cells, kernel } = parseNotebook(notebook, inspection.budget);
  for (const cell of cells.filter(({ content }) => content.trim() !== '')) {
    const derive = (content: string, language: Language, from: number): void => {
      const map = (offset: number): number => cell.toFile(from + offset);
      const span = { start: map(0), end: map(content.length) };
      inspection.derive(notebook, { content, language, how: 'a notebook cell', span, map });
    };
    const magic = /^\s{0,99}%%(?:script +)?(\w{1,20}).*\n/.exec(cell.content);
    const magicLanguage = languageNamed(magic?.[1] ?? '');
    if (cell.type !== 'code') derive(cell.content, 'markdown', 0);
    else if (magic && magicLanguage) derive(cell.content.slice(magic[0].length), magicLanguage, magic[0].length);
    else {
      // IPython hands a line that starts with `!` to the shell. Blanks of the same length keep the rest valid Python.
      const code = cell.content.replace(
        /^([ \t]{0,99}(?:!|%(?=pip|conda)))(.+)/gm,
        (line, lead: string, command: string, at: number) => {
          derive(command, 'shell', at + lead.length);
          return ' '.repeat(line.length);
        },
      );
      derive(code, kernel, 0);
    }
  }
}

function parseNotebook({ path: file, content: json }: Text, budget: Budget): { cells: Cell[]; kernel: Language } {
  const meter = budget.meter(file, json.length);
  const cells = new Map<string, Cell>();
  let kernel: Language = 'python';
  let depth = 0;
  const enter = (): void => {
    budget.checkDepth(++depth);
  };
  const leave = (): void => {
    depth--;
  };
  visit(json, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onLiteralValue(value: unknown, offset, _length, _line, _column, pathOf) {
      if (typeof value !== 'string' || depth > SOURCE_DEPTH) return;
      const path = pathOf();
      if (path[0] === 'metadata' && /^(?:kernelspec,language|language_info,name)$/.test(path.slice(1).join())) {
        kernel = languageNamed(value) ?? 'other-code';
      }
      // Version 3 keeps its cells in worksheets, and a code cell's source under `input`.
      const field = path[0] === 'worksheets' ? 4 : 2;
      if (path[field - 2] !== 'cells') return;
      const isSource = path[field] === 'source' || path[field] === 'input';
      if (!isSource && path[field] !== 'cell_type') return;
      meter.spend(STEPS_FOR_A_LINE);
      const key = path.slice(0, field).join();
      const cell = cells.get(key) ?? new Cell(json);
      cells.set(key, cell);
      if (isSource) cell.append(value, offset);
      else cell.type = value;
    },
  });
  return { cells: [...cells.values()], kernel };
}
