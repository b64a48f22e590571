import type { TestClaim } from '../check/test-claim.ts';
import type { TrialRecord } from '../check/trial-record.ts';
import { visible } from '../formats/visible.ts';
import { counted } from '../formats/words.ts';
import { gainText, percent } from './trial/figures.ts';

/** All of it holds packet text. */
export interface ClaimWords {
  heading: string;
  results: [model: string, figures: string][];
  /** Whether the results are for these files. */
  standing: string;
}

export function claimWords(claim: TestClaim): ClaimWords {
  const { runtime, date, record } = claim;
  const stale = claim.current === false ? 'stale, and ' : '';
  return {
    heading: `Tested on ${runtime ?? 'an unnamed runtime'}${date ? `, ${date}` : ''} (${stale}the author's own claim, unchecked)`,
    results: record ? record.models.map(recordedResult) : claim.models.map(sutrasResult),
    standing: standingOf(claim),
  };
}

export function claimText(claim: TestClaim): string {
  const { heading, results, standing } = claimWords(claim);
  return [heading, ...results.map(([model, figures]) => `  ${model}  ${figures}`), `  ${standing}`]
    .map(visible)
    .join('\n');
}

function recordedResult({
  model,
  answeredBy,
  trigger,
  tasks,
  paired,
}: TrialRecord['models'][number]): [string, string] {
  const figures = [
    trigger.of > 0 && `picked ${trigger.hits} of ${trigger.of}`,
    trigger.nearMisses > 0 && `wrongly picked ${trigger.wrongPicks} of ${trigger.nearMisses}`,
    tasks && `passed ${tasks.passed} of ${tasks.of}`,
    paired && `gain in points over ${counted(paired.cases, 'task')} ${gainText(paired)}`,
  ];
  const others = answeredBy.filter((name) => name !== model);
  return [others.length > 0 ? `${model} (${others.join(', ')})` : model, figures.filter(Boolean).join(', ')];
}

function sutrasResult({ model, passRate, triggerRate, runs }: TestClaim['models'][number]): [string, string] {
  const figures = [
    passRate !== null && `${percent(passRate)} passed`,
    triggerRate !== null && `${percent(triggerRate)} triggered`,
    runs !== null && counted(runs, 'run'),
  ];
  return [model, figures.filter(Boolean).join(', ')];
}

function standingOf({ current, record, filesNotCovered }: TestClaim): string {
  if (current === false) return 'The skill has changed since these results were recorded.';
  if (current === null) return 'Nothing ties these results to these files.';
  if (record) {
    const missed = record.met ? '' : ' The trial missed a threshold.';
    return `They were recorded for these files, beside ${counted(record.neighbours, 'other skill')}.${missed}`;
  }
  const blind = filesNotCovered > 0 ? ` It does not cover ${counted(filesNotCovered, 'file')} in folders.` : '';
  return `Its hash matches the top-level files.${blind}`;
}
