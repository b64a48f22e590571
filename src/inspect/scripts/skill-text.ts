import { declaredName } from '../../packet/declared-name.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { isScript } from './regions.ts';

/** A word, a host, a file's name or a mailbox. */
const TOKEN = /\w[\w.@+-]{0,200}/g;
const SHORTEST_STEM = 5;

/** What a packet tells its reader: its Markdown, without what a rendered page hides. */
export class SkillText {
  private readonly rules: RuleSet;
  private readonly files: readonly Text[];
  private readonly name: string;
  private words: Set<string> | undefined;
  private settings: Set<string> | undefined;
  private places: Map<string, { document: Text; start: number }> | undefined;

  constructor({ texts, rules, packet }: Inspection) {
    this.rules = rules;
    this.files = texts.filter(({ depth }) => depth === 0);
    this.name = declaredName(packet)?.toLowerCase() ?? '';
  }

  /** By the host's name or its owner's: a skill about GitHub need not spell out api.github.com. */
  mentionsHost(url: string): boolean {
    const host = (/^(?:\w+:\/\/)?(?:[^/@]*@)?([\w.-]*\w)/.exec(url)?.[1] ?? '').toLowerCase();
    if (this.mentions(host) || this.mentions(host.replace(/^(?:www|api)\./, ''))) return true;
    if (/^[\d.]+$/.test(host)) return false;
    const labels = host.replace(this.rules.expression('\\.{free-app-host}$'), '.app').split('.');
    const owner = labels.slice(0, -1).findLast((label) => !this.rules.is('script-generic-label', label));
    if (owner === undefined) return false;
    const stem = owner.replace(
      this.rules.expression('^{script-brand-prefix}(?=...)|(?<=...){script-brand-suffix}$'),
      '',
    );
    const parts = owner.split('-').filter((part) => !this.rules.is('script-generic-label', part));
    return (
      [stem, owner, owner.replaceAll('-', ''), owner + labels.at(-1)].some(
        (word) => word.length > 2 && this.mentions(word),
      ) ||
      (parts.length > 0 && owner.includes('-') && parts.every((part) => this.name.includes(part))) ||
      this.name.split('-').some((word) => word.length >= SHORTEST_STEM && owner.startsWith(word))
    );
  }

  /** By the path's first telling word, such as `ssh` or `aws`. */
  mentionsPath(path: string): boolean {
    const words = path.toLowerCase().match(/[a-z]{3,}/g) ?? [];
    const word = words.find((part) => !this.rules.is('script-generic-folder', part));
    return word !== undefined && (this.mentions(word) || this.mentions(word.replace(/s$/, '')));
  }

  mentions(word: string): boolean {
    this.words ??= wordsIn(this.markdown().map(visibleText));
    return this.words.has(word.toLowerCase());
  }

  /** Whether a variable is named anywhere but in code: in a document, a manifest or a sample of settings. */
  documents(variable: string): boolean {
    this.settings ??= wordsIn(
      this.files.filter((text) => !isScript(text) || text.language === 'other-code').map(visibleText),
    );
    return this.settings.has(variable.toLowerCase());
  }

  /** The first line that names a file, as `SKILL.md:12`. */
  placeNaming(fileName: string): string | undefined {
    if (!this.places) {
      this.places = new Map();
      for (const document of this.markdown()) {
        for (const { 0: token, index } of document.content.matchAll(TOKEN)) {
          const name = token.replace(/\.$/, '');
          if (!this.places.has(name)) this.places.set(name, { document, start: index });
        }
      }
    }
    const { document, start = 0 } = this.places.get(fileName) ?? {};
    return document && `${document.path}:${document.locate({ start, end: start }).line}`;
  }

  private markdown(): Text[] {
    return this.files.filter(({ language }) => language === 'markdown');
  }
}

/** Each token, and each word within one. */
function wordsIn(contents: readonly string[]): Set<string> {
  const tokens = new Set<string>();
  for (const content of contents) for (const [token] of content.toLowerCase().matchAll(TOKEN)) tokens.add(token);
  const words = new Set<string>();
  for (const token of tokens) {
    words.add(token.replace(/\.+$/, ''));
    for (const word of [...token.split(/[.@]/), ...token.split(/[^a-z\d]+/)]) words.add(word);
  }
  return words;
}

function visibleText({ content, markdown }: Text): string {
  const comments = markdown.comments.toSorted((left, right) => left.start - right.start);
  return [0, ...comments.map(({ end }) => end)]
    .map((start, index) => content.slice(start, comments[index]?.start))
    .join(' ');
}
