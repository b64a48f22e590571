import { visible } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import type { Paint, Tone } from '../paint.ts';
import { type Cell, table } from '../table.ts';
import { money } from './figures.ts';
import type { TrialPlan, TrialResult } from './json.ts';
import { footnotesOf, OUTCOME_WORDS, reasonsOf } from './outcome.ts';
import { tablesOf } from './tables.ts';
import { someOf } from './warnings.ts';

const TONES: Record<TrialResult['outcome'], Tone> = { met: 'green', missed: 'red', incomplete: 'yellow' };
const LABEL_WIDTH = 10;

export function trialText(result: TrialResult, paint: Paint): string {
  const tables = tablesOf(result).map(({ title, columns, rows, notes }) => {
    const cells = rows.map((row) => row.map((text): Cell => [visible(text)]));
    return [paint('bold', title), table(columns, cells, paint), ...notes.map(visible)].join('\n');
  });
  const outcome = paint(TONES[result.outcome], OUTCOME_WORDS[result.outcome]);
  const parts = [
    ...tables,
    warningLines(result, paint).join('\n'),
    paint('dim', footnotesOf(result).map(visible).join('\n')),
    [`${paint('bold', visible(result.target))}: ${outcome}`, ...reasonsOf(result).map(visible)].join('\n  '),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function warningLines({ warnings }: TrialPlan, paint: Paint): string[] {
  return warnings.map((warning) => `${paint('yellow', 'warning')}  ${visible(warning)}`);
}

/** What the user agrees to. A case's commands are always shown whole. */
export function planText(trial: TrialPlan, paint: Paint, { withAgentCommands = false } = {}): string {
  const { settings, skills, neighbours, plan } = trial;
  const allowed = (isOn: boolean): string => (isOn ? 'ON' : 'off');
  const rows: [label: string, lines: (string | false)[]][] = [
    ['cases', [`${plan.cases}, from ${someOf(skills.flatMap(({ caseFiles }) => caseFiles))}`]],
    ['beside', [neighbours.length > 0 && someOf(neighbours), skills.length > 1 && 'each other']],
    ['models', [settings.models.join(', ')]],
    [
      'runs',
      [
        `${plan.runs} in ${counted(settings.runs, 'round')}${plan.judged > 0 ? `, ${plan.judged} judged by ${settings.judge}` : ''}`,
        plan.kept > 0 && `${plan.kept} are kept from the last trial`,
        plan.resumable > 0 && `--resume would keep ${plan.resumable} from the last trial`,
      ],
    ],
    ['allowed', [`hooks ${allowed(settings.allowHooks)}, shell ${allowed(settings.allowShell)}`]],
    ['agent', withAgentCommands ? plan.agentCommands.map((words) => words.map(quoted).join(' ')) : []],
    ['commands', [...plan.caseCommands, plan.caseCommands.length > 0 && '(these run on this machine, as you)']],
    ['estimate', [costText(trial)]],
  ];
  const lines = rows.flatMap(([label, texts]) =>
    texts
      .filter((text) => text !== false)
      .map((text, index) => `  ${paint('dim', (index === 0 ? label : '').padEnd(LABEL_WIDTH))}${visible(text)}`),
  );
  const heading = `Trial of ${paint('bold', visible(someOf(skills.map(({ name }) => name))))}`;
  return `${[heading, ...lines, ...warningLines(trial, paint)].join('\n')}\n`;
}

function costText({ plan: { estimate }, settings: { maxCost } }: TrialPlan): string {
  const range = estimate ? estimate.map(money).join(' to ') : 'unknown, since a model has no list price';
  return `${range}; ${maxCost === null ? 'no --max-cost is set' : `--max-cost is ${money(maxCost)}`}`;
}

function quoted(word: string): string {
  return /^[\w./,:=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
