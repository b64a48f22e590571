import type { Span } from '../../model.ts';
import { type ParseJob, parseJob } from './parse-job.ts';
import { type Problem, parseYaml } from './yaml-tree.ts';

/** A value that YAML refuses as written. The span is the value's, which may run over several lines. */
export interface Repair extends Span {
  /** What the author meant. */
  value: string;
  quoted: string;
  /** The whole line as it should be. */
  line: string;
  /** The characters at fault, when the cause is a usual one. */
  cause: Problem | null;
}

const KEY_AND_VALUE = /^( *(?:- +)?)([\w][\w .-]{0,100}:[ \t]+)(?=\S)/;
/** Nothing here can be a mistake, and most lines are like this. */
const PLAIN = /^\w[^:\n]*$/;
const OPENS_A_BLOCK = /^(?:&\S+\s*)?(?:#.*)?$/;

/** The values in a block of YAML that need quotes. Offsets are into `content`. */
export function findRepairs(content: string, block: Span, job = parseJob(block.end - block.start)): Repair[] {
  const yaml = content.slice(block.start, block.end);
  const lines = yaml.split(/(?<=\n)/);
  const anchors = new Set(yaml.match(/(?<=&)[^\s,[\]{}]+/g));
  const repairs: Repair[] = [];
  for (let index = 0, offset = block.start; index < lines.length; ) {
    const first = lines[index] as string;
    const [head = '', indent = '', key = ''] = KEY_AND_VALUE.exec(first) ?? [];
    const hasValue = head !== '' && !OPENS_A_BLOCK.test(first.slice(head.length).trim());
    const next = hasValue ? endOfValue(lines, index, indent.length) : index + 1;
    const entry = lines.slice(index, next).join('');
    const written = entry.slice(head.length).trimEnd();
    if (hasValue && isRefused(' '.repeat(indent.length) + key, written, anchors, job))
      repairs.push(repairOf(head, written, offset + head.length));
    offset += entry.length;
    index = next;
  }
  return repairs;
}

export function replaced(content: string, repairs: readonly Repair[], by: (repair: Repair) => string): string {
  const parts = repairs.map((repair, index) => content.slice(repairs[index - 1]?.end ?? 0, repair.start) + by(repair));
  return parts.join('') + content.slice(repairs.at(-1)?.end ?? 0);
}

function endOfValue(lines: readonly string[], first: number, indent: number): number {
  let next = first + 1;
  for (; next < lines.length; next++) {
    const line = lines[next] as string;
    const depth = line.search(/\S/);
    if (depth >= 0 && depth <= indent && !/^ *[\]}]/.test(line)) break;
  }
  return next;
}

function isRefused(head: string, written: string, anchors: ReadonlySet<string>, job: ParseJob): boolean {
  if (PLAIN.test(written) || (written.startsWith('*') && anchors.has(written.slice(1)))) return false;
  const { errors, tags } = parseYaml(`${head}${written}\n`, job);
  return errors.length + tags.length > 0;
}

function repairOf(head: string, written: string, start: number): Repair {
  const joined = written
    .split('\n')
    .map((line) => line.trim())
    .join(' ');
  const value = /^(["']).*\1$/s.test(joined) && joined.length > 2 ? joined.slice(1, -1) : joined;
  const quoted = JSON.stringify(value);
  return { start, end: start + written.length, value, quoted, line: head + quoted, cause: causeOf(written, start) };
}

function causeOf(written: string, start: number): Problem | null {
  const first = written.charAt(0);
  if (/["']/.test(first)) return null;
  if (/[[\]{}*&!|>%@`,]/.test(first))
    return { start, end: start + 1, message: `a value that starts with "${first}" needs quotes` };
  const colon = written.search(/:(?:\s|$)/);
  return colon < 0 ? null : { start: start + colon, end: start + colon + 1, message: '": " ends an unquoted value' };
}
