import { type BaseIssue, type GenericSchema, type InferOutput, safeParse } from 'valibot';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter } from 'yaml';
import { type ErrorCode, messageOf, SkillwaxError } from '../model.ts';
import { savedText } from './saved-text.ts';
import { parseYamlDocument } from './yaml-document.ts';

export type KeyPath = readonly (string | number)[];

export interface YamlFile<Value> {
  value: Value;
  /** An error that names the file and the line of the key at `path`. */
  errorAt(path: KeyPath, message: string): SkillwaxError;
}

/** Reads a YAML file that an operator typed, and checks it against a schema. Every error has its line. */
export function readYamlFile<Schema extends GenericSchema>(
  name: string,
  bytes: Uint8Array,
  schema: Schema,
  code: ErrorCode = 'bad-config',
): YamlFile<InferOutput<Schema>> {
  const lineCounter = new LineCounter();
  const text = savedText(bytes).replace(/\r\n?/g, '\n');
  const document = parseYamlDocument(text, { lineCounter, uniqueKeys: true });
  const errorAtOffset = (offset: number, message: string): SkillwaxError => {
    const { line } = lineCounter.linePos(offset);
    return new SkillwaxError(code, `${name}:${line}: ${pastingFault(text.split('\n')[line - 1] ?? '') ?? message}`);
  };
  const errorAt = (path: KeyPath, message: string): SkillwaxError => errorAtOffset(offsetOf(document, path), message);

  const [syntaxError] = document.errors;
  if (syntaxError) throw errorAtOffset(syntaxError.pos[0], `not valid YAML: ${syntaxError.message}`);
  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    throw errorAt([], `not valid YAML: ${messageOf(error)}`);
  }
  if (data === null) throw errorAt([], 'the file is empty');

  const parsed = safeParse(schema, data, { message: plainMessage });
  if (parsed.success) return { value: parsed.output, errorAt };
  // A misspelt key also makes a required one missing; the misspelling is the cause.
  const issue = parsed.issues.find(isUnknownKey) ?? parsed.issues[0];
  const path = (issue.path ?? []).map((step) => step.key as string | number);
  throw errorAt(path, describe(issue, path));
}

/** What copying from a web page leaves in a line. The parser's own message would not name it. */
function pastingFault(line: string): string | null {
  if (line.startsWith('```')) return 'a line of ``` is Markdown, not YAML. Delete it, and the one that closes it';
  return /^[ -]*(?:[\w.-]+:)?\u00A0/.test(line)
    ? 'this line has a no-break space. Type a plain space in its place'
    : null;
}

const TYPE_WORDS: Record<string, string> = {
  string: 'text',
  array: 'a list',
  number: 'a number',
  boolean: 'true or false',
};

/** For a schema that brings no message of its own. */
function plainMessage({ type, expected, message }: BaseIssue<unknown>): string {
  if (type === 'picklist') return `must be one of ${expected?.replace(/[()"]/g, '').replaceAll(' | ', ', ')}`;
  return type in TYPE_WORDS ? `must be ${TYPE_WORDS[type]}` : message;
}

function isUnknownKey(issue: BaseIssue<unknown>): boolean {
  return issue.type === 'strict_object' && issue.expected === 'never';
}

function describe(issue: BaseIssue<unknown>, path: KeyPath): string {
  const key = path.join('.');
  if (isUnknownKey(issue)) return `unknown key "${key}"`;
  if (issue.input === undefined) return `"${key}" is missing`;
  if (typeof issue.input === 'string' && issue.input === issue.expected)
    return `"${key}" must be written without quotes`;
  return key === '' ? issue.message : `"${key}": ${issue.message}`;
}

/** The offset of the deepest part of `path` that exists. */
function offsetOf(document: Document, path: KeyPath): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    let marker: unknown;
    if (isMap(node)) {
      const pair = node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step));
      marker = pair?.key;
      node = pair?.value;
    } else if (isSeq(node)) {
      node = node.items[Number(step)];
      marker = node;
    }
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}
