import type { VNode } from 'preact';
import type { Report } from '../../model.ts';
import { Capabilities } from './capabilities.tsx';
import { FileTree } from './file-tree.tsx';
import { Findings, Gaps, type WhyOf } from './findings.tsx';
import { LineageCard, SecondReadCard } from './further-checks.tsx';
import { type Level, Part } from './layout.tsx';

/** Everything below a packet's verdict. */
export function ScanDetails({ report, whyOf, level }: { report: Report; whyOf: WhyOf; level: Level }): VNode {
  const { findings, gaps, capabilities, files, gitLeftOut, lineage, secondRead } = report;
  return (
    <>
      {gaps.length > 0 && (
        <Part level={level} title="Not read">
          <Gaps gaps={gaps} />
        </Part>
      )}
      {findings.length > 0 && (
        <Part level={level} title="Findings">
          <Findings findings={findings} whyOf={whyOf} />
        </Part>
      )}
      {lineage && (
        <Part level={level} title="A copy of a known skill">
          <LineageCard lineage={lineage} />
        </Part>
      )}
      {secondRead && (
        <Part level={level} title="Second read, by a model">
          <SecondReadCard secondRead={secondRead} />
        </Part>
      )}
      {files.length > 0 && (
        <Part level={level} title="What it can do">
          {capabilities.length > 0 ? (
            <Capabilities capabilities={capabilities} />
          ) : (
            <p class="soft">
              The scan recognised no site, program or private file. It can miss them, and the text can still direct the
              agent.
            </p>
          )}
        </Part>
      )}
      {files.length > 0 && (
        <Part level={level} title="Files, and how each was read">
          <div class="stack">
            <FileTree report={report} />
            {gitLeftOut && <p class="soft small">Its .git is not part of the skill.</p>}
          </div>
        </Part>
      )}
    </>
  );
}
