import * as v from 'valibot';
import type { KeyPath, YamlFile } from '../formats/yaml-file.ts';
import { messageOf } from '../model.ts';
import {
  ARGUMENT_USES,
  type ArgumentUse,
  DOES,
  FLOW_LANGUAGES,
  type FlowLanguage,
  type FlowRow,
  type FlowRows,
  GIVES,
  KEEPS,
  type Role,
  SENSITIVE,
} from './flow-rows.ts';

const text = v.pipe(v.string(), v.trim(), v.nonEmpty('must not be empty'));
const texts = v.pipe(
  v.union([text, v.pipe(v.array(text), v.nonEmpty())], 'must be text or a list of texts'),
  v.transform((value) => [value].flat()),
);
const shared = {
  names: texts,
  with: v.optional(text),
  arguments: v.optional(v.record(v.picklist(ARGUMENT_USES), text)),
};
const source = v.strictObject({ ...shared, gives: v.picklist(GIVES), label: v.optional(text) });
const sink = v.strictObject({
  ...shared,
  does: v.picklist(DOES),
  service: v.optional(text),
  runs: v.optional(v.picklist(FLOW_LANGUAGES)),
});
const pass = v.strictObject({ ...shared, keeps: v.picklist(KEEPS) });
const language = v.optional(
  v.strictObject({
    sources: v.optional(v.array(source)),
    sinks: v.optional(v.array(sink)),
    passes: v.optional(v.array(pass)),
  }),
);

export const flowsSchema = v.strictObject({
  shell: language,
  python: language,
  javascript: language,
  powershell: language,
  paths: v.optional(
    v.array(v.strictObject({ match: text, holds: v.picklist(SENSITIVE), shared: v.optional(v.boolean()) })),
  ),
});

type WrittenRow = v.InferOutput<typeof source | typeof sink | typeof pass>;
type FileWithFlows = YamlFile<{ flows?: v.InferOutput<typeof flowsSchema> | undefined }>;

const CHOICE = /\{([^{}]*)\}/;
const NAME = /^(?:\*\.)?[\w@$][\w@$.:/() -]*$/;

/** Adds the rows of rule files to those compiled so far. `checkPattern` throws on a pattern that cannot be used. */
export function addFlowRows(
  files: readonly FileWithFlows[],
  rows: FlowRows,
  checkPattern: (source: string) => void,
): void {
  const taken = new Map(rows.calls.flatMap((row) => keysOf(row).map((key) => [key, row.role])));
  for (const file of files) {
    const { flows = {} } = file.value;
    const at = (path: KeyPath, step: () => void): void => {
      try {
        step();
      } catch (error) {
        throw file.errorAt(['flows', ...path], messageOf(error));
      }
    };
    for (const [index, row] of (flows.paths ?? []).entries()) {
      at(['paths', index], () => checkPattern(row.match));
      rows.paths.push(row);
    }
    for (const name of FLOW_LANGUAGES) {
      for (const [list, written = []] of Object.entries(flows[name] ?? {})) {
        for (const [index, one] of written.entries()) {
          at([name, list, index], () => {
            if (one.with) checkPattern(one.with);
            rows.calls.push(claimed(compileRow(name, one), taken));
          });
        }
      }
    }
  }
}

function compileRow(language: FlowLanguage, written: WrittenRow): FlowRow {
  const { names: lists, arguments: uses = {}, ...rest } = written;
  const fold = (name: string): string => (language === 'powershell' ? name.toLowerCase() : name);
  const names = lists.flatMap(expanded).map(fold);
  const malformed = names.find((name) => !NAME.test(name));
  if (malformed !== undefined) throw new Error(`"${malformed}" is not a name. Write choices as {one,other}`);
  const byKey = Object.entries(uses).flatMap(([use, keys]) =>
    keys.split(/\s+/).map((key) => [fold(key), use as ArgumentUse] as const),
  );
  return {
    language,
    names,
    role: 'gives' in rest ? rest.gives : 'does' in rest ? rest.does : `keeps-${rest.keeps}`,
    with: rest.with,
    ...('gives' in rest && { label: rest.label }),
    ...('does' in rest && { service: rest.service, runs: rest.runs }),
    ...(byKey.length > 0 && { arguments: Object.fromEntries(byKey) }),
  };
}

/** `os.{a,b}` stands for `os.a` and `os.b`. */
function expanded(name: string): string[] {
  const choices = CHOICE.exec(name)?.[1]?.split(',');
  return choices?.flatMap((choice) => expanded(name.replace(CHOICE, () => choice.trim()))) ?? [name];
}

function keysOf(row: FlowRow): string[] {
  return row.with ? [] : row.names.map((name) => `${row.language} name ${name}`);
}

/** A release may add a row that an operator already had. The first of two rows that agree applies. */
function claimed(row: FlowRow, taken: Map<string, Role>): FlowRow {
  for (const key of keysOf(row)) {
    if ((taken.get(key) ?? row.role) !== row.role) throw new Error(`the ${key} already has a row`);
    taken.set(key, row.role);
  }
  return row;
}
