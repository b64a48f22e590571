// Which rows' names a piece of code could reach, told from its words alone.
import type { FlowLanguage, Role } from '../../rules/flow-rows.ts';
import type { Code } from './regions.ts';
import { GLOBAL_OBJECTS } from './rows.ts';

const DOT = 46;
const SIEVE_BITS = 12;
const IS_WORD = Uint8Array.from({ length: 128 }, (_, unit) => Number(/\w/.test(String.fromCharCode(unit))));

interface Name {
  role: Role;
  words: number[];
}

/**
 * A name can be reached only in code that holds each of its words, however they are imported or renamed. Words are
 * kept as hashes: a collision only has some code parsed for nothing. One that does not follow a dot is also kept with
 * its lowest bit set, since `exec(` can be a sink where `pattern.exec(` cannot.
 */
export class NamesInCode {
  private readonly isShell: boolean;
  private readonly byLastWord = new Map<number, Name[]>();
  /** Rules out most words before a set is asked. */
  private readonly sieve = new Uint8Array(1 << SIEVE_BITS);
  /** Code that names one of these can reach a bare name as its member, under any alias. */
  private readonly globals: number[];

  constructor(language: FlowLanguage, names: readonly [name: string, role: Role][]) {
    this.isShell = language === 'shell';
    this.globals = GLOBAL_OBJECTS.map((word) => this.hashOf(word, 0, word.length));
    for (const hash of this.globals) this.sieve[hash & ((1 << SIEVE_BITS) - 1)] = 1;
    for (const [name, role] of names) {
      const parts = name.match(/\w+/g) ?? [];
      // Only a name of one word must stand bare.
      const words = parts.map((part) => (this.hashOf(part, 0, part.length) << 1) | Number(part === name));
      for (const word of words) this.sieve[(word >> 1) & ((1 << SIEVE_BITS) - 1)] = 1;
      const last = words.at(-1) ?? 0;
      const known = this.byLastWord.get(last);
      if (known) known.push({ role, words });
      else this.byLastWord.set(last, [{ role, words }]);
    }
  }

  /** The roles of the names that these pieces of code, read together, could reach. */
  rolesIn(codes: readonly Code[]): Set<Role> {
    const words = new Set<number>();
    for (const { text, start, end } of codes) this.addWords(text.content, start, end, words);
    if (this.globals.some((hash) => words.has(hash << 1))) for (const word of [...words]) words.add(word | 1);
    const roles = new Set<Role>();
    for (const word of words) {
      for (const name of this.byLastWord.get(word) ?? [])
        if (name.words.every((other) => words.has(other))) roles.add(name.role);
    }
    return roles;
  }

  private addWords(content: string, start: number, end: number, words: Set<number>): void {
    const { sieve } = this;
    const fold = this.isShell ? 32 : 0;
    let [hash, from] = [0, start];
    for (let at = start; at <= end; at++) {
      const unit = at < end ? content.charCodeAt(at) : 0;
      if (unit < 128 && IS_WORD[unit] === 1) {
        hash = hashed(hash, unit | fold);
        continue;
      }
      if (at > from && sieve[hash & ((1 << SIEVE_BITS) - 1)] === 1) {
        words.add(hash << 1);
        const followsDot = from > start && content.charCodeAt(from - 1) === DOT && content.charCodeAt(from - 2) !== DOT;
        if (!followsDot) words.add((hash << 1) | 1);
      }
      hash = 0;
      from = at + 1;
    }
  }

  /** A program's name may be written in any case on Windows and macOS. */
  private hashOf(content: string, start: number, end: number): number {
    let hash = 0;
    for (let at = start; at < end; at++) hash = hashed(hash, content.charCodeAt(at) | (this.isShell ? 32 : 0));
    return hash;
  }
}

function hashed(hash: number, unit: number): number {
  return (Math.imul(hash, 31) + unit) & 0xfffffff;
}
