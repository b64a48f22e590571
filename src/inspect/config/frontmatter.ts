import type { Span } from '../../model.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import type { Frontmatter, Interpretation } from './interpretations.ts';
import { descendants, entriesOf, type Resolution, resolvedEntries, spelled, type Tree, valuesAt } from './tree.ts';

const ALWAYS_IN_VIEW = ['description', 'when_to_use', 'when-to-use'];
const RUNS = ['hooks', 'mcpServers', 'command-dispatch', 'command-tool'];
const GRANTS = ['allowed-tools', 'permissionMode'];
const RESOLUTIONS: Resolution[] = [
  { repeatedKey: 'last', merges: true },
  { repeatedKey: 'last', merges: false },
  { repeatedKey: 'first', merges: true },
];
/** What PyYAML, the commonest strict reader, calls unprintable. */
const CONTROL = /[^\P{Cc}\t\n\r\u0085]|[\ufffe\uffff]/u;

/** Reports what strict readers would refuse. */
export function inspectSyntax(text: Text, { block, strict, repairs }: Frontmatter): void {
  if (!block || !strict) return;
  const invalid = (span: Span, message: string, fix?: string): void =>
    text.add('frontmatter.syntax-error', span, message, fix);
  const problems = [...strict.errors, ...strict.tags].sort((left, right) => left.start - right.start);
  const [first] = problems;
  for (const repair of repairs) {
    const cause = repair.cause ?? { ...repair, message: 'this value is not quoted as YAML expects' };
    invalid(cause, cause.message, `Quote the value, or run "skillwax check --fix": ${repair.line.trim()}`);
  }
  // Errors after the first are mostly its echoes.
  if (first && !repairs.some(({ start, end }) => first.start >= start - 1 && first.start <= end + 1)) {
    invalid({ start: Math.min(first.start, block.end - 1), end: first.end }, first.message);
  }
  for (const key of strict.repeatedKeys)
    invalid(key, `the key "${key.value}" appears twice`, 'Keep one of the two: agents differ in which they use.');
  if (!first && strict.root && strict.root.kind !== 'map')
    invalid(strict.root, 'it is not a list of "key: value" lines');
  const control = text.content.slice(block.start, block.end).search(CONTROL);
  if (control >= 0)
    invalid({ start: block.start + control, end: block.start + control + 1 }, 'it holds a control character');
  for (const reference of strict.references.slice(0, 1)) text.add('frontmatter.reference', reference);
}

/** What concerns the reader's security, in any Markdown file that an agent could load. */
export function inspectInterpretations(text: Text, frontmatter: Frontmatter, inspection: Inspection): void {
  const derived = new Set<number>();
  for (const { root } of frontmatter.interpretations) {
    for (const key of ALWAYS_IN_VIEW) for (const value of valuesAt(root, key)) text.mark('description', value);
    for (const tree of root ? descendants(root) : []) {
      if (!derived.has(tree.start) && deriveEscapes(text, tree, inspection)) derived.add(tree.start);
    }
  }
  for (const tag of frontmatter.strict?.tags ?? [])
    text.add('frontmatter.tag', tag, text.content.slice(tag.start, tag.end));
  inspectDisagreement(text, frontmatter);
}

/** `"\x69gnore"` reaches the agent as `ignore`. */
function deriveEscapes(text: Text, tree: Tree, inspection: Inspection): boolean {
  if (tree.kind !== 'scalar' || text.content[tree.start] !== '"') return false;
  const written = text.content.slice(tree.start, tree.end);
  if (!/\\[^"]/.test(written)) return false;
  const hidesLetters = /\\(?:x|u00|U000000)[4-7]/.test(written);
  const places = hidesLetters ? (['encoded'] as const) : [];
  inspection.derive(text, { span: tree, content: tree.value, language: 'text', how: 'YAML escapes', places });
  return true;
}

function inspectDisagreement(text: Text, { interpretations, strict }: Frontmatter): void {
  const isSimple = strict && strict.errors.length + strict.repeatedKeys.length + strict.references.length === 0;
  if (isSimple && interpretations.length === 1) return;
  const isRefused = !strict || strict.errors.length > 0;
  for (const name of [...RUNS, ...GRANTS]) {
    const entry = interpretations.flatMap(({ root }) => entriesOf(root)).findLast(({ key }) => key.value === name);
    if (!entry) continue;
    // A slip in the description is common beside honest grants, which have rules of their own.
    const isHiddenFromStrict = isRefused && RUNS.includes(name);
    if (
      isHiddenFromStrict ||
      new Set(interpretations.flatMap((interpretation) => valuesRead(interpretation, name))).size > 1
    )
      text.add('frontmatter.readings-differ', entry.key, name);
  }
}

function valuesRead({ root }: Interpretation, name: string): string[] {
  return RESOLUTIONS.map((resolution) => {
    const entry = resolvedEntries(root, resolution).get(name);
    return entry ? spelled(entry.value, resolution) : '';
  });
}
