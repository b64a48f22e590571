import type { Span } from '../../../../model.ts';
import type { Meter } from '../../../../packet/budget.ts';

const KINDS = ['string', 'variable', 'type', 'member', 'mark', 'word'] as const;
const SKIPPED = /[ \t\r]+|`\r?\n|<#[\s\S]*?(?:#>|$)|#.*|[2*]>(?:&1|[ ]?\$null)/y;
const VARIABLE = String.raw`\$(?:\{[^}\n]{1,80}\}|(?:[a-z]{3,7}:)?\w+)`;
const TOKEN = new RegExp(
  [
    String.raw`(?<string>@(?<quote>["'])\r?\n[\s\S]*?(?:\n\k<quote>@|$)|"[^"\x60]*(?:\x60[\s\S][^"\x60]*){0,5000}"?|'[^']*'?)`,
    `(?<variable>${VARIABLE})`,
    String.raw`(?<type>(?<![\w)\]])\[[a-z][\w.]{1,80}(?:\[\])?\])`,
    String.raw`(?<member>(?<=[\w)\]}"'])(?:\.|::)[a-z_]\w*)`,
    String.raw`(?<mark>[$@]\(|@\{|&&|\|\||>>|\+=|\.(?= )|[\n;|&(){}[\],=>])`,
    String.raw`(?<word>(?:\w+://|--\w)[^\s;|(){}"']*|[^\s;|&(){}[\],=>"']+|[\s\S])`,
  ].join('|'),
  'iy',
);
const INSERT = new RegExp(String.raw`\x60[\s\S]|${VARIABLE}|\$\((?:[^()]|\([^()]{0,400}\)){0,400}\)`, 'gi');
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

export interface Token extends Span {
  kind: (typeof KINDS)[number] | 'end';
  written: string;
  /** In lower case, and without what makes no difference to the name. */
  value: string;
}

export class PowerShellTokens {
  next: Token;
  /** Of the last token that was taken. */
  end = 0;
  private readonly source: string;
  private readonly offset: number;
  private readonly meter: Meter;

  constructor(source: string, offset: number, meter: Meter) {
    this.source = source;
    this.offset = offset;
    this.meter = meter;
    this.next = this.tokenAt(0);
  }

  take(): Token {
    const token = this.next;
    this.end = token.end;
    this.next = this.tokenAt(token.end - this.offset);
    return token;
  }

  accept(value: string): boolean {
    const isNext = this.next.value === value && (this.next.kind === 'mark' || this.next.kind === 'word');
    if (isNext) this.take();
    return isNext;
  }

  acceptEmptyBlock(): boolean {
    let token = this.next;
    if (token.value !== '{') return false;
    do token = this.tokenAt(token.end - this.offset);
    while (token.value === '\n');
    if (token.value === '}') this.next = token;
    return this.accept('}');
  }

  skipLines(): void {
    while (this.next.value === '\n') this.take();
  }

  private tokenAt(from: number): Token {
    let start = from;
    for (SKIPPED.lastIndex = from; SKIPPED.test(this.source); ) start = SKIPPED.lastIndex;
    TOKEN.lastIndex = start;
    const match = TOKEN.exec(this.source);
    const written = match?.[0] ?? '';
    const kind = KINDS.find((name) => match?.groups?.[name] !== undefined) ?? 'end';
    this.meter.spend(1 + written.length / 100);
    const value = kind === 'string' ? '' : plainName(written.toLowerCase(), kind);
    return { kind, written, value, start: this.offset + start, end: this.offset + start + written.length };
  }
}

function plainName(name: string, kind: Token['kind']): string {
  if (kind === 'variable') return name.replace(/[{}]|(?:script|global|local|using):/g, '');
  return kind === 'member' ? name.replace(/^[.:]+/, '') : name.replaceAll('`', '');
}

/** A string's own text, and between its pieces the code of each variable or `$(…)` in it. */
export function stringParts({ written, start }: Token): (string | { code: string; start: number })[] {
  const edge = written.startsWith('@') ? 2 : 1;
  const body = written.slice(edge, -edge);
  if (written[edge - 1] === "'") return [body];
  const parts: (string | { code: string; start: number })[] = [];
  let from = 0;
  for (const { 0: code, index } of body.matchAll(INSERT)) {
    const escaped = code.startsWith('`') ? code.slice(1) : undefined;
    parts.push(
      body.slice(from, index),
      escaped ? (ESCAPES[escaped] ?? escaped) : { code, start: start + edge + index },
    );
    from = index + code.length;
  }
  return [...parts, body.slice(from)];
}
