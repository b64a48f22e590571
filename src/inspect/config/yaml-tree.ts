import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLError, type YAMLMap } from 'yaml';
import { parseYamlDocument } from '../../formats/yaml-document.ts';
import type { Span } from '../../model.ts';
import type { ParseJob } from './parse-job.ts';
import { type Entry, entriesOf, itemsOf, type Scalar, type Tree } from './tree.ts';

const STEPS_A_DOCUMENT = 100;
/** The parser's time goes with punctuation and spaces, and hardly with letters. */
const STEPS_A_MARK = 2;

export interface Problem extends Span {
  message: string;
}

export interface YamlTree {
  /** With errors, whatever the parser could recover. */
  root: Tree | undefined;
  errors: Problem[];
  /** Strict readers refuse these too, but the tree is whole. */
  repeatedKeys: Scalar[];
  /** Anchors, aliases and merge keys. */
  references: Span[];
  tags: Problem[];
}

const WORDING: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'a tab is used to indent',
  MULTIPLE_DOCS: 'a second YAML document starts here',
  BAD_DQ_ESCAPE: 'a backslash in double quotes must be doubled',
};

/** Parses `yaml`, which stands at `offset` in its file. Throws `OverBudget` for deep nesting or an alias bomb. */
export function parseYaml(yaml: string, job: ParseJob, offset = 0): YamlTree {
  job.spend(STEPS_A_DOCUMENT + STEPS_A_MARK * yaml.replace(/[^\0-/:-@[-`{-~]+/g, '').length);
  const document = parseYamlDocument(yaml, { schema: 'core', merge: false });
  if (document.errors.some(({ code }) => code === 'RESOURCE_EXHAUSTION')) job.checkDepth(Number.POSITIVE_INFINITY);
  const problemOf = ({ code, pos, message }: YAMLError): Problem => ({
    start: offset + pos[0],
    end: offset + pos[1],
    message: WORDING[code] ?? message.charAt(0).toLowerCase() + message.slice(1),
  });
  const converter = new Converter(offset, job);
  const root = document.contents ? converter.convert(document.contents, 0) : undefined;
  const tags = document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED').map(problemOf);
  const { repeatedKeys, references, unresolved } = converter;
  return { root, errors: [...document.errors.map(problemOf), ...unresolved], repeatedKeys, references, tags };
}

/** Follows aliases itself: the library's `toJS` can return a cycle, and searches the document for each alias. */
class Converter {
  readonly repeatedKeys: Scalar[] = [];
  readonly references: Span[] = [];
  readonly unresolved: Problem[] = [];
  private readonly anchors = new Map<string, { tree: Tree; size: number; height: number }>();
  private readonly offset: number;
  private readonly job: ParseJob;
  /** Values and characters so far, with every alias spelled out. */
  private size = 0;
  private deepest = 0;

  constructor(offset: number, job: ParseJob) {
    this.offset = offset;
    this.job = job;
  }

  convert(node: ParsedNode, depth: number): Tree {
    const span = { start: this.offset + node.range[0], end: this.offset + node.range[1] };
    if (isAlias(node)) return this.follow(node.source, span, depth);
    const { size, deepest } = this;
    this.deepest = depth;
    this.grow(1, depth);
    const tree = this.treeOf(node, span, depth);
    if (node.anchor) this.anchors.set(node.anchor, { tree, size: this.size - size, height: this.deepest - depth });
    this.deepest = Math.max(deepest, this.deepest);
    return tree;
  }

  private treeOf(node: ParsedNode, span: Span, depth: number): Tree {
    if (isMap(node)) return { kind: 'map', ...span, entries: this.entries(node, depth + 1) };
    if (isSeq(node)) {
      // With the tag !!omap or !!pairs, the items are pairs and not nodes.
      const items = node.items.filter((item) => item.range).map((item) => this.convert(item, depth + 1));
      return { kind: 'list', ...span, items };
    }
    if (!isScalar(node) || node.value === null) return nothing(span);
    const value = typeof node.value === 'string' ? node.value : node.source;
    this.grow(value.length, depth);
    return { kind: 'scalar', ...span, value, isString: typeof node.value === 'string' };
  }

  private entries(map: YAMLMap.Parsed, depth: number): Entry[] {
    const seen = new Set<string>();
    return map.items.flatMap((pair): Entry[] => {
      if (!pair.key?.range) return [];
      const written = this.convert(pair.key, depth);
      const key = written.kind === 'scalar' ? written : nothing({ start: written.start, end: written.end });
      const value = pair.value ? this.convert(pair.value, depth) : nothing(key);
      if (key.value === '<<') {
        this.references.push(key);
        return itemsOf(value).flatMap((merged) => entriesOf(merged).map((entry) => ({ ...entry, isMerged: true })));
      }
      if (seen.has(key.value)) this.repeatedKeys.push(key);
      seen.add(key.value);
      return [{ key, value }];
    });
  }

  private follow(name: string, span: Span, depth: number): Tree {
    const anchor = this.anchors.get(name);
    if (!anchor) {
      this.unresolved.push({ ...span, message: 'a value that starts with "*" needs quotes' });
      return nothing(span);
    }
    this.references.push(span);
    this.job.spend(anchor.size);
    this.grow(anchor.size, depth + anchor.height);
    return anchor.tree;
  }

  private grow(size: number, depth: number): void {
    this.size += size;
    this.deepest = Math.max(this.deepest, depth);
    this.job.checkDepth(depth);
  }
}

function nothing({ start, end }: Span): Scalar {
  return { kind: 'scalar', start, end, value: '', isString: false };
}
