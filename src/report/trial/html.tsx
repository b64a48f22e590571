import type { ComponentChildren, VNode } from 'preact';
import { type Share, triggerCases } from '../../trial/summary.ts';
import { htmlDocument } from '../html/document.tsx';
import { Part } from '../html/layout.tsx';
import { Code, PacketText } from '../html/packet-text.tsx';
import { Badge, Banner } from '../html/status.tsx';
import { STYLES } from '../html/styles.ts';
import type { Standing } from '../verification-said.ts';
import { gainText, percent } from './figures.ts';
import type { TrialResult } from './json.ts';
import { footnotesOf, OUTCOME_WORDS, reasonsOf } from './outcome.ts';
import { IntervalPlot, PLOT_STYLES, type Plotted } from './plot.tsx';
import {
  errorsTable,
  failuresTable,
  pairedTable,
  type Row,
  rowsOf,
  shareText,
  type Table,
  takersOf,
  taskTable,
  triggerTable,
} from './tables.ts';

const STANDINGS: Record<TrialResult['outcome'], Standing> = { met: 'good', missed: 'bad', incomplete: 'caution' };

const TRIAL_STYLES = `
header,main,footer{max-width:62rem}
.headline::first-letter{text-transform:uppercase}
table{font-size:.875rem}
th,td{padding-block:.5rem}
td{overflow-wrap:break-word}
.grid td:first-child{width:40%}
.grid .badge{margin:.125rem .25rem .125rem 0}
`;

/** One static file. */
export function trialHtml(result: TrialResult): string {
  const { skills, target, outcome, settings, warnings, tool } = result;
  const name = (skills.length === 1 && skills[0]?.name) || target;
  const rows = rowsOf(result);
  const shares = (shareOf: (row: Row) => Share | undefined): Plotted[] =>
    rows.flatMap((row) => {
      const share = shareOf(row);
      return share?.interval
        ? { label: row.label, value: share.rate ?? 0, interval: share.interval, text: shareText(share) }
        : [];
    });
  const gains = rows.flatMap(({ label, paired }) =>
    paired
      ? {
          label,
          value: paired.gain,
          interval: paired.interval,
          text: gainText(paired),
        }
      : [],
  );
  return htmlDocument(
    { title: `${name}: skillwax trial`, styles: STYLES + PLOT_STYLES + TRIAL_STYLES },
    <>
      <header>
        <p class="brand">skillwax trial</p>
        <h1>
          <PacketText text={name} />
        </h1>
      </header>
      <main class="stack">
        <Banner standing={STANDINGS[outcome]}>
          <p class="headline">{OUTCOME_WORDS[outcome]}</p>
          <Sentences lines={reasonsOf(result)} />
        </Banner>
        {warnings.length > 0 && (
          <Banner standing="caution">
            <Sentences lines={warnings} />
          </Banner>
        )}
        <div>
          <Section table={triggerTable(result)}>
            <IntervalPlot
              title={`Picked when it should be, in % of runs (at least ${percent(settings.minHitRate)} wanted)`}
              rows={shares(({ trigger }) => trigger.hitRate)}
              mark={settings.minHitRate}
            />
            <IntervalPlot
              title={`Picked on near-misses, in % of runs (at most ${percent(settings.maxWrongPicks)} wanted)`}
              rows={shares(({ trigger }) => trigger.wrongRate)}
              mark={settings.maxWrongPicks}
            />
          </Section>
          <Grid result={result} />
          <Section table={taskTable(result)}>
            <IntervalPlot
              title="Passed, in % of runs"
              rows={shares(({ tasks }) => tasks?.passRate)}
              mark={settings.minPassRate || undefined}
            />
          </Section>
          <Section table={failuresTable(result)} />
          <Section table={pairedTable(result)}>
            <IntervalPlot title="Mean gain by task, in points" rows={gains} from={-1} mark={0} />
          </Section>
          <Section table={errorsTable(result)} />
        </div>
      </main>
      <footer>
        <Sentences lines={footnotesOf(result)} />
        {skills.map((skill) => (
          <p>
            Fingerprint of <PacketText text={skill.name} /> as tested: <Code text={skill.fingerprint ?? 'none'} />
          </p>
        ))}
        <p>{`${tool.name} ${tool.version}`}</p>
      </footer>
    </>,
  );
}

function Sentences({ lines }: { lines: readonly string[] }): VNode {
  return (
    <>
      {lines.map((line) => (
        <p>
          <PacketText text={line} />
        </p>
      ))}
    </>
  );
}

function Cells({ columns, rows, kind }: { columns: string[]; rows: VNode[][]; kind?: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="card scroll" tabIndex={0}>
      <table class={kind}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">
                <PacketText text={column} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Section({ table, children }: { table: Table; children?: ComponentChildren }): VNode | null {
  if (table.rows.length === 0) return null;
  return (
    <Part level={2} title={table.title}>
      <div class="stack">
        {children}
        <Cells columns={table.columns} rows={table.rows.map((row) => row.map((text) => <PacketText text={text} />))} />
        <Sentences lines={table.notes} />
      </div>
    </Part>
  );
}

function Grid({ result: { cases, settings } }: { result: TrialResult }): VNode | null {
  const rows = triggerCases(cases).map((one) => [
    <PacketText text={one.prompt.replace(/\s+/g, ' ').replace(/^(.{297}).{4,}/u, '$1...')} />,
    <PacketText text={`${one.shouldTrigger ? '' : 'not '}${one.skill}`} />,
    ...settings.models.map((model) => (
      <>
        {takersOf(one, model).map(({ name, count, isRight }) => (
          <Badge standing={isRight ? 'good' : 'bad'}>
            <span class="spoken">{isRight ? 'right:' : 'wrong:'}</span>
            <PacketText text={`${name} ×${count}`} />
          </Badge>
        ))}
      </>
    )),
  ]);
  if (rows.length === 0) return null;
  return (
    <Part level={2} title="Which skill took which prompt">
      <Cells kind="grid" columns={['prompt', 'meant for', ...settings.models]} rows={rows} />
    </Part>
  );
}
