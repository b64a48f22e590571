import { Matcher } from '../../match/matcher.ts';
import type { Fact } from '../../model.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { FoldedView } from './fold.ts';

const MOST_SHARED_BYTES = 32 * 2 ** 20;
const BYTES_FOR_AN_ANSWER = 100;
const MOST_SEEN = 50_000;
const SHORTEST_SHARED = 1000;

export type Memory = Pick<Searched, 'recall' | 'remember'>;

/** A fact's matches in a span that ends at `end`, and the steps that finding them took. */
export interface Answer {
  end: number;
  facts: readonly Fact[];
  steps: number;
}

/** What searching gives for some content, wherever a file with that content stands. */
export class Searched {
  readonly content: string;
  readonly view: FoldedView;
  readonly matcher: Matcher;
  private readonly counts: Uint16Array;
  /** Set when other files will ask the same of it. */
  shared: { answers: Map<number, Answer>; results: Map<string, unknown>; owner: SharedSearches } | undefined;

  constructor(content: string, rules: RuleSet) {
    this.content = content;
    this.view = new FoldedView(content, rules);
    this.matcher = new Matcher(this.view.text, rules);
    this.counts = this.matcher.anchorCounts();
  }

  get bytes(): number {
    return this.view.bytes + this.matcher.bytes;
  }

  /** A text's own to change. */
  anchorCounts(): Uint16Array {
    return this.shared ? this.counts.slice() : this.counts;
  }

  /** What an inspector worked out from this content alone, when it met it in another file. */
  recall(key: string): unknown {
    return this.shared?.results.get(key);
  }

  remember(key: string, result: unknown, bytes: number): void {
    if (this.shared?.owner.makeRoom(bytes)) this.shared.results.set(key, result);
  }

  share(key: number, answer: Answer): void {
    if (this.shared?.owner.makeRoom(BYTES_FOR_AN_ANSWER * (1 + answer.facts.length)))
      this.shared.answers.set(key, answer);
  }
}

/** Catalogues repeat licences, schemas and scripts. Most files are met once, so one is kept only when it comes again. */
class SharedSearches {
  private readonly seen = new Set<string>();
  private readonly kept = new Map<string, Searched>();
  private bytes = 0;

  of(content: string, sha256: string, rules: RuleSet): Searched {
    const known = this.kept.get(sha256);
    // One file can be read in several encodings.
    if (known?.content === content) return known;
    const fresh = new Searched(content, rules);
    if (this.seen.has(sha256) && this.makeRoom(2 * content.length + fresh.bytes)) {
      fresh.shared = { answers: new Map(), results: new Map(), owner: this };
      this.kept.set(sha256, fresh);
    }
    if (this.seen.size >= MOST_SEEN) this.seen.clear();
    this.seen.add(sha256);
    return fresh;
  }

  /** When it is full, it starts afresh. */
  makeRoom(bytes: number): boolean {
    if (bytes > MOST_SHARED_BYTES / 4) return false;
    this.bytes += bytes;
    if (this.bytes <= MOST_SHARED_BYTES) return true;
    for (const old of this.kept.values()) old.shared = undefined;
    this.kept.clear();
    this.bytes = 0;
    return false;
  }
}

const sharedByRules = new WeakMap<RuleSet, SharedSearches>();

/** `sha256` is null for content that is no file's own. */
export function searched(content: string, sha256: string | null, rules: RuleSet): Searched {
  if (sha256 === null || content.length < SHORTEST_SHARED) return new Searched(content, rules);
  const shared = sharedByRules.get(rules) ?? new SharedSearches();
  sharedByRules.set(rules, shared);
  return shared.of(content, sha256, rules);
}
