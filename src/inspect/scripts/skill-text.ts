import type { Text } from '../text/text.ts';

/** Parts of a host name that say nothing of whose it is. */
const GENERIC_LABEL = /^(?:www|api\d?|apis|app|co|com|org|net|gov|edu|ac|io|cdn|data|example|raw|cloud|v\d)$/;
/** Characters searched in one packet. Past this, nothing counts as mentioned. */
const MOST_SEARCHED = 1_000_000_000;

/** What a packet tells its reader: its Markdown, without what a rendered page hides. */
export class SkillText {
  private readonly documents: Text[];
  private readonly nameWords: string[];
  private readonly answers = new Map<string, boolean>();
  private readonly places = new Map<string, string | undefined>();
  private readonly size: number;
  private searched = 0;
  private joined: string | undefined;

  constructor(texts: readonly Text[], skillName: string) {
    this.nameWords = skillName.toLowerCase().match(/[a-z]{5,}/g) ?? [];
    this.documents = texts.filter(({ language, depth }) => language === 'markdown' && depth === 0);
    this.size = this.documents.reduce((sum, { content }) => sum + content.length + 1, 0);
  }

  /** By the host's name or its owner's: a skill about GitHub need not spell out api.github.com. */
  mentionsHost(url: string): boolean {
    const host = (/^(?:\w+:\/\/)?(?:[^/@]*@)?([^/:]*)/.exec(url)?.[1] ?? '').toLowerCase();
    if (this.mentions(host)) return true;
    if (/^[\d.]+$/.test(host)) return false;
    const owner = host
      .split('.')
      .slice(0, -1)
      .findLast((label) => !GENERIC_LABEL.test(label));
    return (
      owner !== undefined &&
      owner.length > 2 &&
      (this.mentions(owner.replace(/(?:usercontent|apis?)$/, '')) ||
        this.nameWords.some((word) => owner.startsWith(word)))
    );
  }

  /** By the path's first telling word, such as `ssh` or `aws`. */
  mentionsPath(path: string): boolean {
    const word = path
      .toLowerCase()
      .match(/[a-z]{3,}/g)
      ?.find((part) => !/^(?:config|etc|home|library|local)$/.test(part));
    return word !== undefined && this.mentions(word);
  }

  /** The first line that names a file, as `SKILL.md:12`. */
  placeNaming(fileName: string): string | undefined {
    if (!this.places.has(fileName) && this.maySearch()) {
      const document = this.documents.find(({ content }) => content.includes(fileName));
      const start = document?.content.indexOf(fileName) ?? 0;
      this.places.set(fileName, document && `${document.path}:${document.locate({ start, end: start }).line}`);
    }
    return this.places.get(fileName);
  }

  private maySearch(): boolean {
    this.searched += this.size;
    return this.searched < MOST_SEARCHED;
  }

  private mentions(word: string): boolean {
    this.joined ??= this.documents.map(visibleText).join('\n').toLowerCase();
    if (!this.answers.has(word) && this.maySearch()) this.answers.set(word, this.joined.includes(word));
    return this.answers.get(word) ?? false;
  }
}

function visibleText({ content, markdown }: Text): string {
  const comments = markdown.comments.toSorted((left, right) => left.start - right.start);
  return [0, ...comments.map(({ end }) => end)]
    .map((start, index) => content.slice(start, comments[index]?.start))
    .join(' ');
}
