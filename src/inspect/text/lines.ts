import { lowerBound } from '../../formats/sorted.ts';

export interface Position {
  line: number;
  column: number;
}

/** Offsets to 1-based lines, and to columns in code points. */
export class Lines {
  private readonly starts = [0];
  private readonly astral: number[];

  constructor(content: string) {
    for (let at = content.indexOf('\n'); at >= 0; at = content.indexOf('\n', at + 1)) this.starts.push(at + 1);
    this.astral = Array.from(content.matchAll(/[\ud800-\udbff][\udc00-\udfff]/g), ({ index }) => index);
  }

  at(offset: number): Position {
    const line = lowerBound(this.starts, offset + 1);
    const start = this.starts[line - 1] ?? 0;
    const pairs = lowerBound(this.astral, offset) - lowerBound(this.astral, start);
    return { line, column: offset - start - pairs + 1 };
  }
}
