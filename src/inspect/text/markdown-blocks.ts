import MarkdownIt, { type Token } from 'markdown-it';
import type { Span } from '../../model.ts';
import type { Meter } from '../../packet/budget.ts';
import { findFrontmatter } from '../../packet/frontmatter.ts';
import type { Bounds } from './bounds.ts';

export interface Fence extends Span {
  /** What follows the opening backticks, such as `bash` or `!`. */
  info: string;
  body: Span;
}

/** The blocks that hold a document's text, each kind in order. Spans are whole lines of the source. */
export interface Blocks {
  fences: Fence[];
  /** Paragraphs, headings and indented text. */
  prose: Span[];
  html: Span[];
}

/** A renderer shows no fence that is indented as code or stands among HTML tags. An agent reads the source, and sees it. */
export type Reader = 'renderer' | 'agent';

type Parser = InstanceType<typeof MarkdownIt.ParserBlock>;

const STEPS_FOR_A_LINE = 0.1;
/** The parser keeps five numbers for each line. Only a long document's are worth counting. */
const BYTES_FOR_A_LINE = 48;
const LONG_DOCUMENT = 1 << 20;
const LEFT_OUT: Record<Reader, string[]> = {
  // Tables and link definitions end no fence. Read as paragraphs, they keep the text that a renderer would drop.
  renderer: ['table', 'reference'],
  agent: ['table', 'reference', 'html_block', 'code'],
};
const parsers: Partial<Record<Reader, Parser>> = {};

/** CommonMark's blocks, by markdown-it. Past a limit it leaves a gap, and has those read so far. */
export function readBlocks(content: string, reader: Reader, bounds: Bounds): Blocks {
  const blocks: Blocks = { fences: [], prose: [], html: [] };
  bounds.attempt(() => {
    const source = withPlainLines(content, reader);
    if (source.length > LONG_DOCUMENT) bounds.keep(BYTES_FOR_A_LINE * linesBefore(source, source.length));
    const parser = parserFor(reader);
    const state = new BlockState(source, parser, blocks, bounds);
    // A fence that frontmatter leaves open does not run on into the body.
    const bodyLine = linesBefore(source, findFrontmatter(content)?.bodyStart ?? 0);
    parser.tokenize(state, 0, bodyLine);
    parser.tokenize(state, bodyLine, state.lineMax);
    state.keepLeaf();
  });
  return blocks;
}

function linesBefore(source: string, offset: number): number {
  let lines = 0;
  for (let at = source.indexOf('\n'); at >= 0 && at < offset; at = source.indexOf('\n', at + 1)) lines++;
  return lines;
}

function parserFor(reader: Reader): Parser {
  let parser = parsers[reader];
  if (!parser) {
    parser = new MarkdownIt.ParserBlock();
    parser.ruler.disable(LEFT_OUT[reader]);
    // It is in the quote's chain because each nested quote looks through its lazy lines again.
    parser.ruler.before('table', 'bounds', (state, line, _, isAsking) => (state as BlockState).skips(line, isAsking), {
      alt: ['blockquote'],
    });
    parsers[reader] = parser;
  }
  return parser;
}

/** Every offset is kept. For an agent a fence's indentation moves behind its marks, so that no depth disqualifies it. */
function withPlainLines(content: string, reader: Reader): string {
  const source = content.includes('\r') ? content.replaceAll('\r\n', ' \n').replaceAll('\r', '\n') : content;
  return reader === 'agent' ? source.replace(/^([ \t]{1,200})(`{3,}|~{3,})/gm, '$2$1') : source;
}

/** Keeps spans in place of tokens, which have no offsets and would take many times the document's size. */
class BlockState extends MarkdownIt.StateBlock {
  private readonly blocks: Blocks;
  private readonly meter: Meter;
  private readonly bounds: Bounds;
  /** The rule that pushed it fills it in afterwards, so it is read at the next push. */
  private readonly leaf = new MarkdownIt.Token('', '', 0);
  private readonly container = new MarkdownIt.Token('', '', 0);
  /** The line after the last whose content a rule asked for. */
  private contentEnd = 0;

  constructor(source: string, block: Parser, blocks: Blocks, bounds: Bounds) {
    // Past its own limit on nesting the parser drops text without a word.
    const md = { block, options: { html: true, maxNesting: Number.POSITIVE_INFINITY } };
    super(source, md as InstanceType<typeof MarkdownIt>, {}, []);
    this.blocks = blocks;
    this.bounds = bounds;
    this.meter = bounds.startJob();
  }

  /** Counts a line, and steps over one that is nested too deeply. */
  skips(line: number, isAsking: boolean): boolean {
    this.meter.spend(STEPS_FOR_A_LINE);
    if (isAsking || this.level === 0 || this.bounds.allowsDepth(this.level)) return false;
    this.line = line + 1;
    return true;
  }

  override push(type: string, _tag: string, nesting: -1 | 0 | 1): Token {
    this.keepLeaf();
    this.level += nesting;
    if (nesting !== 0) return this.container;
    this.leaf.type = type;
    return this.leaf;
  }

  override getLines(_begin: number, end: number): string {
    if (this.leaf.type === 'fence' && !this.leaf.map) this.contentEnd = end;
    return '';
  }

  keepLeaf(): void {
    const { type, map, info } = this.leaf;
    if (!map) return;
    this.leaf.map = null;
    const start = this.startOf(map[0]);
    const end = this.eMarks[map[1] - 1] as number;
    if (type === 'inline' || type === 'code_block') this.blocks.prose.push({ start, end });
    else if (type === 'html_block') this.blocks.html.push({ start, end });
    else if (type === 'fence') {
      const body = { start: this.startOf(map[0] + 1), end: this.startOf(this.contentEnd) };
      this.blocks.fences.push({ start, end: Math.max(end, body.end), info: info.trim(), body });
    }
  }

  /** The parser moves its own line starts past the marks of a quote. */
  private startOf(line: number): number {
    return line === 0 ? 0 : Math.min(this.src.length, (this.eMarks[line - 1] as number) + 1);
  }
}
