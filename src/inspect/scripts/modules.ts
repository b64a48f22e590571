import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { rowsOf } from './rows.ts';

const PYTHON_IMPORT =
  /(?:^|;)[ \t]{0,80}(?:from[ ]+([\w.]{1,200})[ ]+)?import[ ]+(\([^)]{0,4000}|[\w., *]{0,1000})|(?:import_module|__import__)\(["']([\w.]{1,200})["']/gm;
const JAVASCRIPT_IMPORT = /\b(?:from ?|require\(|import[ (]?)["'](\.[\w@./-]{0,200})["']/g;
const SHELL_IMPORT =
  /(?:^|[;&]|\bthen)[ \t]{0,80}(?:source|\.)[ \t][^\n;&|#]{0,200}?([\w.-]{1,100})["']?[ \t]{0,9}(?:$|[;&|#])/gm;
const ENDING = /(?:(?:^|\/)(?:index|__init__))?(?:\.(?:py|[mc]?[jt]sx?))?$/;
const graphs = new WeakMap<Inspection, ModuleGraph>();

export function modulesOf(inspection: Inspection): ModuleGraph {
  const graph = graphs.get(inspection) ?? new ModuleGraph(inspection);
  graphs.set(inspection, graph);
  return graph;
}

/** Which of a packet's scripts import which. It is read from their text, so that it is known before any is parsed. */
export class ModuleGraph {
  private readonly inspection: Inspection;
  /** By language and the last part of the name under which they are imported. */
  private readonly byName = new Map<string, Text[]>();
  private readonly byPath = new Map<string, Text[]>();
  private readonly imports = new Map<Text, Map<string, Text[]>>();
  private readonly importers = new Map<Text, Text[]>();

  constructor(inspection: Inspection) {
    this.inspection = inspection;
    const scripts = inspection.texts.filter(
      ({ language, depth }) =>
        depth === 0 && (language === 'python' || language === 'javascript' || language === 'shell'),
    );
    if (scripts.length < 2) return;
    for (const script of scripts) {
      const stem = script.path.replace(ENDING, '');
      append(this.byPath, `${script.language} ${stem}`, script);
      append(this.byName, `${script.language} ${stem.slice(stem.lastIndexOf('/') + 1)}`, script);
    }
    for (const script of scripts) {
      try {
        this.link(script);
      } catch (error) {
        inspection.failed(script.path, error);
      }
    }
  }

  /** By the name as the script writes it. A name has several files only where nothing says which is meant. */
  importsOf(script: Text): ReadonlyMap<string, readonly Text[]> {
    return this.imports.get(script) ?? new Map();
  }

  isImported(script: Text): boolean {
    return this.importers.has(script);
  }

  /** These scripts and all that they import at any depth, each after those that it imports. */
  withImports(scripts: Iterable<Text>): Text[] {
    const ordered = new Set<Text>();
    const opened = new Set<Text>();
    const pending = [...scripts].reverse();
    for (let script = pending.at(-1); script; script = pending.at(-1)) {
      if (opened.has(script)) ordered.add(pending.pop() as Text);
      else {
        opened.add(script);
        for (const module of this.importedBy(script)) if (!opened.has(module)) pending.push(module);
      }
    }
    return [...ordered];
  }

  /** The scripts that are joined to this one by imports in either direction. */
  groupOf(script: Text): Text[] {
    const group = new Set([script]);
    for (const member of group) for (const other of this.neighboursOf(member)) group.add(other);
    return this.withImports(group);
  }

  /** Those that this one imports, and those that import it. */
  neighboursOf(script: Text): Text[] {
    return [...this.importedBy(script), ...(this.importers.get(script) ?? [])];
  }

  private importedBy(script: Text): Text[] {
    return [...this.importsOf(script).values()].flat();
  }

  private link(script: Text): void {
    const meter = this.inspection.budget.meter(script.path, script.content.length);
    const imports = new Map<string, Text[]>();
    this.imports.set(script, imports);
    for (const name of new Set(namesImportedBy(script))) {
      const candidates = this.candidates(script, name).filter((module) => module !== script);
      meter.spend(1 + candidates.length);
      const modules = nearest(script, candidates);
      if (modules.length > 0) imports.set(name, modules);
      for (const module of modules) append(this.importers, module, script);
    }
  }

  private candidates({ path, language }: Text, name: string): Text[] {
    const at = (relative: string): Text[] => this.byPath.get(`${language} ${resolved(path, relative)}`) ?? [];
    if (language === 'javascript') {
      const namesakes = at(name.replace(ENDING, ''));
      const exact = namesakes.filter((module) => module.path === resolved(path, name));
      return exact.length > 0 ? exact : namesakes;
    }
    if (language === 'shell') return this.byName.get(`shell ${name}`) ?? [];
    const dots = /^\.*/.exec(name)?.[0].length ?? 0;
    const parts = name.slice(dots).split('.');
    if (dots > 0) return at('../'.repeat(dots - 1) + parts.join('/'));
    // A file that takes a library's name must not hide what that library does.
    if (rowsOf(this.inspection.rules, 'python').knows(parts[0] as string)) return [];
    const tail = `/${parts.join('/')}`;
    return (this.byName.get(`python ${parts.at(-1)}`) ?? []).filter((module) =>
      `/${module.path.replace(ENDING, '')}`.endsWith(tail),
    );
  }
}

function* namesImportedBy({ language, content }: Text): Iterable<string> {
  if (language !== 'python') {
    for (const [, name = ''] of content.matchAll(language === 'shell' ? SHELL_IMPORT : JAVASCRIPT_IMPORT)) yield name;
    return;
  }
  for (const [, from, list = '', computed] of content.matchAll(PYTHON_IMPORT)) {
    const outer = computed ?? from;
    if (outer) yield outer;
    for (const item of list.split(',')) {
      const name = /[\w.]+/.exec(item)?.[0];
      if (name) yield from ? memberName(from, name) : name;
    }
  }
}

/** The dotted name of what `from MODULE import MEMBER` takes. */
export function memberName(module: string, member: string): string {
  return module.endsWith('.') ? module + member : `${module}.${member}`;
}

function resolved(importer: string, relative: string): string {
  const parts = importer.split('/').slice(0, -1);
  for (const part of relative.split('/')) {
    if (part === '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** Those that share the most folders with the importer, and of them any that lies in the last shared one. */
function nearest(importer: Text, modules: readonly Text[]): Text[] {
  const folders = importer.path.split('/').slice(0, -1);
  const fits = modules.map(({ path }) => {
    const own = path.split('/').slice(0, -1);
    const shared = own.findIndex((folder, index) => folder !== folders[index]);
    return shared < 0 ? 2 * own.length + 1 : 2 * shared;
  });
  const best = fits.reduce((most, fit) => Math.max(most, fit), 0);
  return modules.filter((_, index) => fits[index] === best);
}

function append<Key>(lists: Map<Key, Text[]>, key: Key, text: Text): void {
  const list = lists.get(key);
  if (list) list.push(text);
  else lists.set(key, [text]);
}
