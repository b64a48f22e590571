import type { Inspection } from '../inspection.ts';
import type { Text } from '../text/text.ts';
import { gatesOf } from './gate.ts';

const MOST_LINKED = 6;
const MOST_OF_A_NAME = 200;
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
  const fits = new Map<Text, number>();
  const seen = new Set<string>();
  for (const [statement, path = '', names = ''] of script.content.matchAll(pattern)) {
    const written = script.language === 'python' ? `${path} ${names}`.split(/\W+/) : [moduleName(path)];
    const namesakes = written.flatMap((name) => modules.get(`${script.language} ${name}`) ?? []);
    if (namesakes.length === 0 || seen.has(statement)) continue;
    seen.add(statement);
    const folders = new Set([...foldersOf(script.path), ...`${path} ${names}`.split(/[./ ,]/)]);
    for (const module of namesakes) {
      script.evidence.spend(0);
      if (module !== script) fits.set(module, Math.max(fitOf(module, folders), fits.get(module) ?? -Infinity));
    }
  }
  // The likeliest come last, where their definitions win over a namesake's.
  const byFit = (left: Text, right: Text): number => (fits.get(left) as number) - (fits.get(right) as number);
  const imported = [...fits.keys()].sort(byFit);
  const files = [...imported, script];
  const linked = gatesOf('script-import-gate', inspection.rules).flatMap((gate) => {
    if (!gate.every((fact) => files.some(({ evidence }) => evidence.anchorCounts[fact] !== 0))) return [];
    const ends: Text[][] = [];
    for (const fact of gate) {
      const holders = files.filter(({ evidence }) => evidence.find(fact).length > 0);
      if (holders.length === 0) return [];
      ends.push(holders.filter((module) => module !== script));
    }
    return ends;
  });
  if (linked.some((holders) => holders.length > MOST_LINKED))
    script.add('script.flow.abandoned', { start: 0, end: 0 }, 'it imports too many modules to read it with them all');
  return [...new Set(linked.flatMap((holders) => holders.slice(-MOST_LINKED)))].sort(byFit);
}

function foldersOf(path: string): string[] {
  return path.split('/').slice(0, -1);
}

/** How well a module's place agrees with the folders that the script is in, or names in its import. */
function fitOf(module: Text, folders: ReadonlySet<string>): number {
  const own = foldersOf(module.path);
  return 2 * new Set(own.filter((folder) => folders.has(folder))).size - own.length;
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
    const namesakes = modules.get(key) ?? [];
    if (namesakes.length < MOST_OF_A_NAME) modules.set(key, [...namesakes, script]);
    else
      inspection.gap(script.path, `over ${MOST_OF_A_NAME} modules share its name, so imports of it were not followed`);
  }
  return modules;
}
