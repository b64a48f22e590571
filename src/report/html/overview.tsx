import type { VNode } from 'preact';
import { VERDICTS } from '../../judge/verdict.ts';
import type { Report } from '../../model.ts';
import { Code, PacketText } from './packet-text.tsx';
import { openCount, VerdictBadge } from './verdict.tsx';

const PATH_END = 40;
const COUNTS: [heading: string, count: (report: Report) => number][] = [
  ['Blocking', ({ findings }) => openCount(findings, 'block')],
  ['Warnings', ({ findings }) => openCount(findings, 'warn')],
  ['Not read', ({ gaps }) => gaps.length],
  ['Files', ({ fileCount }) => fileCount],
];

/** The one script of a static report. Counts sort from the highest first. */
export const SORT_SCRIPT = `
const headings = [...document.querySelectorAll('thead th')];
const body = document.querySelector('tbody');
const order = new Intl.Collator('en', { numeric: true });
headings.forEach((heading, column) => heading.firstChild.addEventListener('click', () => {
  const before = heading.getAttribute('aria-sort');
  const ascends = before ? before === 'descending' : !heading.classList.contains('count');
  const key = (row) => row.cells[column].dataset.rank ?? row.cells[column].textContent;
  for (const other of headings) other.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', ascends ? 'ascending' : 'descending');
  const rows = [...body.rows].sort((left, right) => order.compare(key(left), key(right)) * (ascends ? 1 : -1));
  for (const row of rows) body.append(row);
}));
`;

export function anchorOf(position: number): string {
  return `packet-${position + 1}`;
}

/** `packets` come worst first. */
export function Overview({ packets }: { packets: readonly Report[] }): VNode {
  const namesakes = new Map<string | null, number>();
  for (const { name } of packets) namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
  return (
    <div class="card scroll" id="overview">
      <table>
        <caption class="spoken">All skills. Each column heading is a button that sorts by it.</caption>
        <thead>
          <tr>
            <th scope="col">
              <button type="button">Skill</button>
            </th>
            <th scope="col" aria-sort="ascending">
              <button type="button">Verdict</button>
            </th>
            {COUNTS.map(([heading]) => (
              <th scope="col" class="count">
                <button type="button">{heading}</button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{packets.map((report, position) => rowOf(report, position, namesakes.get(report.name) !== 1))}</tbody>
      </table>
    </div>
  );
}

/** One line each. The path is there only to tell namesakes apart, and its end does that. */
function rowOf(report: Report, position: number, hasNamesake: boolean): VNode {
  const { name, target, verdict } = report;
  return (
    <tr>
      <th scope="row">
        <a href={`#${anchorOf(position)}`}>
          <PacketText text={name?.trim() || target} />
        </a>
        {hasNamesake && name?.trim() && (
          <span class="soft small">
            {' '}
            <Code text={endOf(target)} />
          </span>
        )}
      </th>
      <td data-rank={VERDICTS.indexOf(verdict)}>
        <VerdictBadge verdict={verdict} />
      </td>
      {COUNTS.map(([, count]) => (
        <td class={count(report) === 0 ? 'count soft' : 'count'}>{count(report)}</td>
      ))}
    </tr>
  );
}

function endOf(path: string): string {
  return path.length > PATH_END ? `…${[...path].slice(-PATH_END).join('')}` : path;
}
