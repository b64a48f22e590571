import { counted } from '../../formats/words.ts';
import type { Miss } from '../../trial/thresholds.ts';
import { money, percent } from './figures.ts';
import type { TrialResult } from './json.ts';

export const OUTCOME_WORDS: Record<TrialResult['outcome'], string> = {
  met: 'thresholds met',
  missed: 'thresholds missed',
  incomplete: 'incomplete',
};

/** One sentence for each reason why the trial does not pass. They hold packet text. */
export function reasonsOf(result: TrialResult): string[] {
  if (result.outcome !== 'incomplete') return result.misses.map((miss) => missText(miss, result));
  const { stopped, settings } = result;
  const needsMore = stopped?.cause === 'max-cost' && stopped.next >= (settings.maxCost ?? 0);
  return [
    `${result.scored} of ${counted(result.plan.runs, 'run')} scored. ${stopText(result)}`,
    `The same command with --resume${needsMore ? ' and a higher --max-cost' : ''} does the rest.`,
  ];
}

function stopText({ stopped, settings }: TrialResult): string {
  if (!stopped) return 'The others met errors.';
  if (stopped.cause === 'interrupted') return 'The trial was interrupted.';
  if (stopped.cause === 'failure') return `The trial stopped: ${stopped.message}`;
  return `The next run, at up to ${money(stopped.next)}, could have passed --max-cost ${money(settings.maxCost ?? 0)}.`;
}

function missText({ skill, model, threshold, value, limit }: Miss, { skills, settings }: TrialResult): string {
  const fall = `${Math.round(value * 100)} points below ${settings.baseline}; the largest regression allowed is ${Math.round(limit * 100)}`;
  const said: Record<Miss['threshold'], string> = {
    'hit-rate': `picked in ${percent(value)} of runs; --min-hit-rate is ${percent(limit)}`,
    'wrong-picks': `wrong on ${percent(value)} of near-misses; --max-wrong-picks is ${percent(limit)}`,
    'pass-rate': `passed ${percent(value)} of runs; --min-pass-rate is ${percent(limit)}`,
    'trigger-regression': `triggering is ${fall}`,
    'task-regression': `tasks are ${fall}`,
  };
  return `${skills.length > 1 ? `${skill} on ` : ''}${model}: ${said[threshold]}.`;
}

/** What ran, and what it cost. */
export function footnotesOf({ agent, models, skills, neighbours, spent, scored, plan, date }: TrialResult): string[] {
  const beside = counted(skills.length + neighbours.length - 1, 'other skill');
  const kept = plan.kept > 0 ? `, ${plan.kept} of them from before` : '';
  const unpriced = spent.unpriced > 0 ? `, and an unknown cost for ${counted(spent.unpriced, 'call')}` : '';
  const retries = spent.retries > 0 ? ` ${counted(spent.retries, 'retry', 'retries')} after errors.` : '';
  return [
    `${counted(scored, 'run')}${kept}, on ${[agent.name, agent.version].filter(Boolean).join(' ')}, beside ${beside}, ${date}. Ranges are 95% intervals.`,
    ...models
      .filter(({ model, answeredBy }) => answeredBy.some((name) => name !== model))
      .map(({ model, answeredBy }) => `${model} was answered by ${answeredBy.join(', ')}.`),
    `Spent ${money(spent.cost)} on ${counted(spent.inputTokens + spent.outputTokens, 'token')}${unpriced}.${retries}`,
  ];
}
