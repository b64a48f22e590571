import type { ComponentChildren, VNode } from 'preact';
import { Code, PacketText } from '../../report/html/packet-text.tsx';
import { Banner } from '../../report/html/status.tsx';
import type { Stage } from '../checker.ts';
import type { Selection } from '../selection.ts';
import { type Outcome, outcomeOf, whyUnopened } from '../words/outcome.ts';

const STEPS = { reading: 'Reading the files', unpacking: 'Opening the archive', scanning: 'Scanning the files' };

/** Where the check stands. It is always in the page, so that a screen reader announces each change. */
export function Status({ stage }: { stage: Stage }): VNode {
  return (
    <div role="status" id="status" data-stage={stage.kind}>
      {stage.kind === 'working' && (
        <div class="card working">
          <p>{STEPS[stage.step]}…</p>
          {stage.share === null ? (
            <progress key="unknown" aria-label="Progress" />
          ) : (
            <progress key="known" aria-label="Progress" value={stage.share} />
          )}
        </div>
      )}
      {stage.kind === 'choosing' && (
        <Headline
          outcome={['neutral', `This folder holds ${stage.packets.length} skills`, 'Choose the one to check.']}
        />
      )}
      {stage.kind === 'failed' && <Headline outcome={['caution', stage.headline, stage.advice]} />}
      {stage.kind === 'checked' && (
        <Headline outcome={outcomeOf(stage.checked)}>
          {stage.checked.report.verdict !== 'nothing-known-found' && !whyUnopened(stage.checked) && (
            <a href="#scan">See what the scan found</a>
          )}
        </Headline>
      )}
    </div>
  );
}

function Headline({ outcome, children }: { outcome: Outcome; children?: ComponentChildren }): VNode {
  const [standing, headline, advice] = outcome;
  return (
    <Banner standing={standing}>
      <h2 class="headline">{headline}</h2>
      <p>
        <PacketText text={advice} />
      </p>
      {children}
    </Banner>
  );
}

export function Choices({ packets, onChoose }: { packets: Selection[]; onChoose(packet: Selection): void }): VNode {
  return (
    <ul class="choices">
      {packets.map((packet) => (
        <li>
          <button type="button" onClick={() => onChoose(packet)}>
            Check <Code text={packet.name} />
          </button>
        </li>
      ))}
    </ul>
  );
}
