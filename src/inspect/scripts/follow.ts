import type { FlowLanguage } from '../../rules/flow-rows.ts';
import type { Inspection } from '../inspection.ts';
import type { Parse } from './code/expression.ts';
import { Flow } from './flow.ts';
import { modulesOf } from './modules.ts';
import type { Code, Job } from './regions.ts';
import type { ResolvedCommands } from './resolved.ts';

/** Parses pieces of code, each after those that it imports, and follows their values. One that meets a limit is a gap. */
export async function follow(
  codes: readonly Code[],
  language: FlowLanguage,
  inspection: Inspection,
  resolved: ResolvedCommands,
): Promise<void> {
  const graph = modulesOf(inspection);
  const jobs = codes.map((code): Job => {
    const { text, start, end } = code;
    return {
      ...code,
      meter: inspection.budget.meter(text.path, end - start),
      imports: graph.importsOf(text),
      isImported: graph.isImported(text),
    };
  });
  const [first] = jobs;
  if (!first) return;
  const flow = new Flow({ text: first.text, span: first }, first.meter, inspection, resolved);
  if (language === 'shell') (await import('./shell/script.ts')).followShell(flow, jobs);
  else (await import('./code/program.ts')).followProgram(flow, jobs, language, await parserOf(language));
}

async function parserOf(language: Exclude<FlowLanguage, 'shell'>): Promise<Parse> {
  if (language === 'python') return (await import('./code/python/index.ts')).parsePython;
  if (language === 'javascript') return (await import('./code/javascript/index.ts')).parseJavaScript;
  return (await import('./code/powershell/index.ts')).parsePowerShell;
}
