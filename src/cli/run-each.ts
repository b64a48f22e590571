import type { Command } from 'commander';
import { toJson } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import { type Report, type ScanResult, SkillwaxError } from '../model.ts';
import type { Handled, TargetJson } from '../report/publish.ts';
import { TOOL } from '../tool.ts';
import { formatOption } from './format-option.ts';
import { print, tell } from './terminal.ts';

export interface FormatFlag {
  format: 'text' | 'json' | 'jsonl';
}

export function addFormatOption(command: Command): Command {
  return command.addOption(formatOption(['text', 'json', 'jsonl']));
}

export interface Job<Result extends Handled> {
  head?: Pick<ScanResult, 'policies'>;
  /** Hands its scan to `keep`, so that the JSON of a refusal can say why. */
  run(target: string, keep: (scan: Report) => void): Promise<Result>;
  text(result: Result, target: string): string;
}

/** Runs a job on each target, goes on after a failure, and exits as the worst of them would alone. */
export async function runEach<Result extends Handled>(
  targets: readonly string[],
  { format }: FormatFlag,
  job: Job<Result>,
): Promise<void> {
  const head = { schemaVersion: 1, tool: TOOL, ...job.head };
  const packets: TargetJson<Result>[] = [];
  for (const target of targets) {
    const remark = ([first = '', ...rest]: readonly string[]): void =>
      tell(targets.length > 1 && !first.startsWith(target) ? `${target}: ${first}` : first, ...rest);
    const packet = await attempt(target, job, remark);
    if (format === 'text' && packet.ok) print(job.text(packet, target));
    if (format === 'jsonl') print(toJson({ ...head, ...packet }));
    packets.push(packet);
  }
  if (format === 'json') print(toJson({ ...head, packets }, 2));
  const failed = packets.filter(({ ok }) => !ok);
  if (failed.length === 0) return;
  process.exitCode = failed.every(({ error }) => error?.code === 'refused') ? 1 : 2;
  if (targets.length > 1)
    tell(`${failed.length} of ${counted(targets.length, 'target')} failed:`, ...failed.map(({ target }) => target));
}

async function attempt<Result extends Handled>(
  target: string,
  job: Job<Result>,
  remark: (lines: readonly string[]) => void,
): Promise<TargetJson<Result>> {
  const kept: { scan?: Report } = {};
  try {
    const result = await job.run(target, (scan) => Object.assign(kept, { scan }));
    for (const warning of result.warnings) remark([warning]);
    return { target, ok: true, error: null, ...result, ...kept };
  } catch (error) {
    if (!(error instanceof SkillwaxError)) throw error;
    remark(error.lines);
    return { target, ok: false, error: { code: error.code, message: error.message }, fingerprint: null, ...kept };
  }
}
