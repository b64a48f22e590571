import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { gatesOf } from './gate.ts';

const MOST_LINKED = 6;
const IMPORTS: Record<string, RegExp> = {
  python: /^[ \t]{0,24}(?:from[ ]([\w.]{1,200})[ ])?import[ ]([\w., ]{0,200})/gm,
  javascript: /\b(?:from[ ]?|require\(|import\()["'](\.[\w./-]{1,200})["']/g,
};
/** By language and module name. Only modules that could be one end of a flow are here. */
const modulesInPacket = new WeakMap<Inspection, Map<string, Text[]>>();

/** The name by which other files import this one. */
export function moduleName(path: string): string {
  const file = path.replace(/(?:\/(?:index|__init__))?(?:\.(?:py|[mc]?[jt]sx?))?$/, '');
  return file.slice(file.lastIndexOf('/') + 1);
}

/** The packet's own modules that a script imports, when they hold one end of a flow and the other is elsewhere. */
export function modulesWorthLinking(script: Text, inspection: Inspection): Text[] {
  const pattern = IMPORTS[script.language];
  if (!pattern || script.depth > 0) return [];
  const modules = modulesOf(inspection);
  if (modules.size === 0) return [];
  const imported = new Set<Text>();
  for (const [, path = '', names = ''] of script.content.matchAll(pattern)) {
    const written = script.language === 'python' ? `${path} ${names}`.split(/\W+/) : [moduleName(path)];
    for (const module of written.flatMap((name) => modules.get(`${script.language} ${name}`) ?? []))
      if (module !== script) imported.add(module);
  }
  const files = [script, ...imported];
  const linked = gatesOf('script-import-gate', inspection.rules).flatMap((gate) => {
    if (!gate.every((fact) => files.some(({ evidence }) => evidence.anchorCounts[fact] !== 0))) return [];
    const ends: Text[] = [];
    for (const fact of gate) {
      const holders = files.filter(({ evidence }) => evidence.find(fact).length > 0);
      if (holders.length === 0) return [];
      ends.push(...holders.slice(0, MOST_LINKED));
    }
    return ends.filter((module) => module !== script);
  });
  return [...new Set(linked)];
}

function modulesOf(inspection: Inspection): Map<string, Text[]> {
  const known = modulesInPacket.get(inspection);
  if (known) return known;
  const modules = new Map<string, Text[]>();
  modulesInPacket.set(inspection, modules);
  const scripts = inspection.texts.filter(({ language, depth }) => language in IMPORTS && depth === 0);
  const mayHold = (script: Text, fact: number): boolean => {
    try {
      return script.evidence.anchorCounts[fact] !== 0;
    } catch (error) {
      inspection.failed(script.path, error);
      return false;
    }
  };
  const ends = gatesOf('script-import-gate', inspection.rules)
    .filter((gate) => scripts.length > 1 && gate.every((fact) => scripts.some((script) => mayHold(script, fact))))
    .flat();
  for (const script of scripts.filter((candidate) => ends.some((fact) => mayHold(candidate, fact)))) {
    const key = `${script.language} ${moduleName(script.path)}`;
    modules.set(key, [...(modules.get(key) ?? []), script].slice(0, MOST_LINKED));
  }
  return modules;
}
