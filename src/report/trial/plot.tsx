import type { VNode } from 'preact';
import type { Interval } from '../../trial/statistics.ts';
import { PacketText } from '../html/packet-text.tsx';

export interface Plotted {
  label: string;
  value: number;
  interval: Interval;
  /** The same figures, in words. */
  text: string;
}

interface Props {
  title: string;
  rows: Plotted[];
  /** The left end of the scale, which runs to 1. */
  from?: number;
  /** Where the dashed line stands: a threshold, or zero. */
  mark?: number | undefined;
}

export const PLOT_STYLES = `
figure{padding:.875rem 1.125rem}
figcaption{font-weight:600;margin-bottom:.25rem}
.plotted{display:grid;grid-template-columns:minmax(0,3fr) minmax(0,5fr) 13rem;gap:0 1.5rem;align-items:center;font-size:.875rem}
.plotted svg{width:100%;height:1.875rem;overflow:visible;display:block}
.plotted .tick{stroke:var(--line)}
.plotted .mark{stroke:var(--edge);stroke-dasharray:3 3;stroke-width:1.5}
.plotted .range{stroke:var(--accent);stroke-width:6;stroke-linecap:round;opacity:.4}
.plotted circle{fill:var(--accent)}
.plotted text{fill:var(--soft);font-size:.75rem;text-anchor:middle}
@media (max-width:36rem){.plotted{grid-template-columns:minmax(0,1fr)}.plotted .count{text-align:left}}
`;

/** Each row is a dot on its 95% interval. */
export function IntervalPlot({ title, rows, from = 0, mark }: Props): VNode | null {
  if (rows.length === 0) return null;
  const x = (value: number): string => `${(((value - from) / (1 - from)) * 100).toFixed(1)}%`;
  const ticks = [0, 1, 2, 3, 4].map((step) => from + (step * (1 - from)) / 4);
  const upright = (at: number, kind: string): VNode => <line class={kind} x1={x(at)} x2={x(at)} y1="0" y2="100%" />;
  return (
    <figure class="card">
      <figcaption>{title}</figcaption>
      {rows.map(({ label, value, interval: [low, high], text }) => (
        <div class="plotted">
          <span>
            <PacketText text={label} />
          </span>
          <svg aria-hidden="true">
            {ticks.map((tick) => upright(tick, 'tick'))}
            {mark !== undefined && upright(mark, 'mark')}
            <line class="range" x1={x(low)} x2={x(high)} y1="50%" y2="50%" />
            <circle cx={x(value)} cy="50%" r="5" />
          </svg>
          <span class="count">{text}</span>
        </div>
      ))}
      <div class="plotted">
        <span />
        <svg aria-hidden="true">
          {ticks.map((tick) => (
            <text x={x(tick)} y="60%">
              {tick * 100}
            </text>
          ))}
        </svg>
      </div>
    </figure>
  );
}
