import { printParseErrorCode, visit } from 'jsonc-parser';
import type { ParseJob } from './parse-job.ts';
import type { List, Mapping, Scalar, Tree } from './tree.ts';
import type { Problem } from './yaml-tree.ts';

const CHARACTERS_A_STEP = 8;

/** Reads JSON with comments and trailing commas, as editors do, and goes on past an error. */
export function parseJson(json: string, job: ParseJob): { root: Tree | undefined; error: Problem | undefined } {
  job.spend(json.length / CHARACTERS_A_STEP);
  const top: List = { kind: 'list', start: 0, end: json.length, items: [] };
  const open: (List | Mapping)[] = [top];
  let key: Scalar | undefined;
  let error: Problem | undefined;
  const attach = (value: Tree): void => {
    const parent = open.at(-1);
    if (parent?.kind === 'list') parent.items.push(value);
    else if (key) parent?.entries.push({ key, value });
  };
  const begin = (tree: List | Mapping): void => {
    attach(tree);
    job.checkDepth(open.push(tree));
  };
  const finish = (offset: number): void => {
    const tree = open.pop();
    if (tree) tree.end = offset + 1;
  };
  const scalar = (value: unknown, start: number, length: number): Scalar => ({
    kind: 'scalar',
    start,
    end: start + length,
    value: String(value ?? ''),
    isString: typeof value === 'string',
  });
  visit(
    json,
    {
      onObjectBegin: (start) => begin({ kind: 'map', start, end: json.length, entries: [] }),
      onArrayBegin: (start) => begin({ kind: 'list', start, end: json.length, items: [] }),
      onObjectEnd: finish,
      onArrayEnd: finish,
      onObjectProperty: (name, start, length) => {
        key = scalar(name, start, length);
      },
      onLiteralValue: (value, start, length) => attach(scalar(value, start, length)),
      onError: (code, start, length) => {
        error ??= { start, end: start + length, message: inWords(printParseErrorCode(code)) };
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return { root: top.items[0], error };
}

function inWords(code: string): string {
  return code.replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
}
