import { utf8 } from '../../formats/text.ts';
import type { Limits, Span } from '../../model.ts';
import { OverBudget } from '../../packet/budget.ts';
import { findFrontmatter } from '../../packet/frontmatter.ts';
import { DEFAULT_LIMITS } from '../../packet/limits.ts';
import { type ParseJob, parseJob } from './parse-job.ts';
import { findRepairs, type Repair, replaced } from './quoting.ts';
import { descendants, entriesOf, type Tree } from './tree.ts';
import { parseYaml, type YamlTree } from './yaml-tree.ts';

/** What one kind of reader makes of a file's frontmatter. Offsets are into the file's text. */
export interface Interpretation {
  /** Where this reader takes the YAML to end, and what it takes for a line break. */
  view: 'standard' | 'cut-at-dashes' | 'odd-line-breaks';
  /** `repaired` quotes what strict YAML refuses; `key-by-key` reads each top-level key alone when that fails too. */
  parser: 'strict' | 'repaired' | 'key-by-key';
  root: Tree | undefined;
}

export interface Frontmatter {
  /** Between the `---` lines. Null when either is missing, though a forgiving reader may still find YAML. */
  block: Span | null;
  /** The block as strict YAML. */
  strict: YamlTree | null;
  repairs: Repair[];
  /** One in the usual case. With a block, the first is its standard view. */
  interpretations: Interpretation[];
  /** Why it could not be read to the end, which is a gap. */
  unread: string | null;
}

const ODD_BREAK = /\r(?!\n)|[\u0085\u2028\u2029]/g;

export function readFrontmatter(
  content: string,
  limits: Limits = DEFAULT_LIMITS,
  job = parseJob(content.length),
): Frontmatter {
  const block = findFrontmatter(content);
  const frontmatter: Frontmatter = { block, strict: null, repairs: [], interpretations: [], unread: null };
  const parse = (text: string, span: Span, view: Interpretation['view']): void => {
    const yaml = text.slice(span.start, span.end);
    if (yaml.length > limits.frontmatterBytes || utf8(yaml).length > limits.frontmatterBytes)
      throw new OverBudget('frontmatterBytes', limits);
    const strict = parseYaml(yaml, job, span.start);
    const isValid = strict.errors.length + strict.tags.length === 0;
    if (view === 'standard') frontmatter.strict = strict;
    const repairs = isValid ? [] : findRepairs(text, span, job);
    if (view === 'standard') frontmatter.repairs = repairs;
    if (strict.errors.length === 0) frontmatter.interpretations.push({ view, parser: 'strict', root: strict.root });
    else frontmatter.interpretations.push({ view, ...forgivingInterpretation(yaml, span.start, repairs, job) });
  };
  try {
    if (block) parse(content, block, 'standard');
    const cut = blockToFirstDashes(content);
    if (cut && cut.end !== block?.end) parse(content, cut, 'cut-at-dashes');
    if ((block ? content.slice(0, block.end) : content).search(ODD_BREAK) >= 0) {
      const broken = content.replace(ODD_BREAK, '\n');
      const span = findFrontmatter(broken) ?? blockToFirstDashes(broken);
      if (span) parse(broken, span, 'odd-line-breaks');
    }
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    frontmatter.unread = error.message;
  }
  return frontmatter;
}

/** Claude Code and the reference validator stop at the next three dashes, wherever in a line they stand. */
function blockToFirstDashes(content: string): Span | null {
  const opening = /^\s{0,1000}---(?!-)[^\n]{0,1000}\n/.exec(content);
  const end = opening ? content.indexOf('---', opening[0].length) : -1;
  return opening && end >= 0 ? { start: opening[0].length, end } : null;
}

/** Parses with each refused value blanked to the same length, so that every offset stays the author's. */
export function forgivingInterpretation(
  yaml: string,
  offset: number,
  repairs: readonly Repair[],
  job: ParseJob,
): Omit<Interpretation, 'view'> {
  const local = repairs.map((repair) => ({ ...repair, start: repair.start - offset, end: repair.end - offset }));
  const blanked = replaced(yaml, local, ({ start, end }) => 'x'.repeat(end - start)).replace(/^\t+/gm, (tabs) =>
    ' '.repeat(tabs.length),
  );
  const repaired = parseYaml(blanked, job, offset);
  const isWhole = repaired.errors.length === 0;
  const root = isWhole ? repaired.root : keyByKey(blanked, offset, job);
  const values = new Map(repairs.map(({ start, value }) => [start, value]));
  for (const tree of root ? descendants(root) : []) {
    if (tree.kind === 'scalar') tree.value = values.get(tree.start) ?? tree.value;
  }
  return { parser: isWhole ? 'repaired' : 'key-by-key', root };
}

function keyByKey(yaml: string, start: number, job: ParseJob): Tree {
  let end = start;
  const parts = yaml.split(/^(?=[^\s#-])/m);
  const entries = parts.flatMap((part) => {
    end += part.length;
    return entriesOf(parseYaml(part, job, end - part.length).root);
  });
  return { kind: 'map', start, end, entries };
}
