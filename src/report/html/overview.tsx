import type { VNode } from 'preact';
import { VERDICTS } from '../../judge/verdict.ts';
import type { Report } from '../../model.ts';
import { Code, PacketText } from './packet-text.tsx';
import { openCount, VerdictBadge } from './verdict.tsx';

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
  const shared = sharedFolder(packets.map(({ target }) => target));
  const hintOf = ({ name, target }: Report): string =>
    name?.trim() && namesakes.get(name) !== 1 ? target.slice(shared.length) : '';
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
        <tbody>{packets.map((report, position) => rowOf(report, position, hintOf(report)))}</tbody>
      </table>
    </div>
  );
}

/** One line each. The hint is the part of its path that tells namesakes apart. */
function rowOf(report: Report, position: number, hint: string): VNode {
  const { name, target, verdict } = report;
  return (
    <tr>
      <th scope="row">
        <a href={`#${anchorOf(position)}`}>
          <PacketText text={name?.trim() || target} />
        </a>
        {hint && (
          <span class="soft small">
            {' '}
            <Code text={hint} />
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

function sharedFolder([first = '', ...rest]: readonly string[]): string {
  let length = first.length;
  for (const path of rest) while (!path.startsWith(first.slice(0, length))) length--;
  return first.slice(0, length).replace(/[^/\\]*$/, '');
}
