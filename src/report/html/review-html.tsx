import type { ComponentChildren, VNode } from 'preact';
import type { Decision } from '../../decide/gate.ts';
import type { AppliedPolicy } from '../../model.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import type { NamedDiff } from '../diff-table.ts';
import type { GateResult } from '../gate-json.ts';
import type { Table } from '../run-table.ts';
import type { Standing } from '../verification-said.ts';
import { changesDocument, Differences, type Heading, Summary } from './diff-html.tsx';
import { Findings, Gaps, type WhyOf } from './findings.tsx';
import { Part } from './layout.tsx';
import { PacketText } from './packet-text.tsx';
import { Banner } from './status.tsx';

const STANDINGS: Record<Decision, Standing> = { accept: 'neutral', review: 'caution', reject: 'bad' };

export function gateHtml(
  results: readonly GateResult[],
  table: Table,
  rules: RuleSet,
  policies?: AppliedPolicy[],
): string {
  const whyOf: WhyOf = (id) => rules.rule(id)?.why;
  const sections = results.map(({ scan, decision, reasons, diff }) => (
    <Packet name={scan.listedAs ?? scan.target}>
      <Banner standing={STANDINGS[decision]}>
        <p class="headline">Decision: {decision}</p>
        {reasons.map(({ code, message }) => (
          <p>
            {code}: <PacketText text={message} />
          </p>
        ))}
      </Banner>
      {scan.gaps.length > 0 && <Gaps gaps={scan.gaps} />}
      {scan.findings.length > 0 && (
        <Part level={3} title="Findings">
          <Findings findings={scan.findings} whyOf={whyOf} />
        </Part>
      )}
      {diff && <Differences diff={{ ...diff, findings: { ...diff.findings, new: [] } }} whyOf={whyOf} />}
    </Packet>
  ));
  return page({ command: 'gate', rules, policies }, sections, table);
}

export function diffsHtml(
  diffs: readonly NamedDiff[],
  table: Table,
  rules: RuleSet,
  policies?: AppliedPolicy[],
): string {
  const sections = diffs.map((diff) => (
    <Packet name={diff.name}>
      <Summary diff={diff} />
      <Differences diff={diff} whyOf={(id) => rules.rule(id)?.why} />
    </Packet>
  ));
  return page({ command: 'diff', rules, policies }, sections, table);
}

function Packet({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <section class="packet">
      <h2>
        <PacketText text={name} />
      </h2>
      {children}
    </section>
  );
}

function page(head: Omit<Heading, 'heading'>, sections: VNode[], { headings, rows, summary }: Table): string {
  return changesDocument(
    { ...head, heading: summary },
    <>
      {sections}
      <Part level={2} title="All packets">
        <div class="card scroll">
          <table>
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ cells }) => (
                <tr>
                  {cells.map((cell) => (
                    <td>
                      <PacketText text={cell} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </Part>
    </>,
  );
}
