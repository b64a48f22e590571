import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../formats/words.ts';
import type { WhyOf } from '../../report/html/findings.tsx';
import { FoldedList, Pair } from '../../report/html/layout.tsx';
import { Code } from '../../report/html/packet-text.tsx';
import { ScanDetails } from '../../report/html/scan-details.tsx';
import { TestedOn } from '../../report/html/tested-on.tsx';
import { VerdictBanner } from '../../report/html/verdict.tsx';
import type { Checked } from '../messages.ts';
import { uncheckedOf } from '../words/unchecked.ts';
import { Answers } from './answers.tsx';

export function Result({ checked, whyOf }: { checked: Checked; whyOf: WhyOf }): VNode {
  const { report, neighbours, testedOn } = checked;
  // A report can have thousands of rows, and typing a fingerprint changes none of them.
  const details = useMemo(() => <ScanDetails report={report} whyOf={whyOf} level={3} />, [report, whyOf]);
  const unread = useMemo(
    () =>
      neighbours.files.map((path) => (
        <li>
          <Code text={path} />
        </li>
      )),
    [neighbours],
  );
  return (
    <>
      <section class="chapter">
        <h2>Where it came from</h2>
        <Answers checked={checked} />
      </section>
      <section class="chapter" id="scan">
        <h2>What is in it</h2>
        <VerdictBanner report={report} />
        {details}
      </section>
      {testedOn && (
        <section class="chapter" id="tested">
          <h2>What its author says it was tested on</h2>
          <TestedOn claim={testedOn} />
        </section>
      )}
      <section class="chapter" id="unchecked">
        <h2>What this page did not check</h2>
        <dl class="card rows">
          {unread.length > 0 && (
            <Pair term="Other files">
              {counted(unread.length, 'file')} outside this skill's folder went unread.
              <FoldedList items={unread} shown={5} />
            </Pair>
          )}
          {uncheckedOf(checked).map(([what, why]) => (
            <Pair term={what}>{why}</Pair>
          ))}
        </dl>
      </section>
    </>
  );
}
