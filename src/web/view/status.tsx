import type { ComponentChildren, VNode } from 'preact';
import { PacketText } from '../../report/html/packet-text.tsx';
import { Banner } from '../../report/html/status.tsx';
import type { View } from '../checker.ts';
import { type Outcome, outcomeOf, whyUnopened } from '../words/outcome.ts';

const STEPS = { reading: 'Reading the files', unpacking: 'Opening the archive', scanning: 'Scanning the files' };

/** Where the check stands. It is always in the page, so that a screen reader announces each change. */
export function Status({ stage }: { stage: View }): VNode {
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
          outcome={[
            'neutral',
            `This holds ${stage.choices.length} skills`,
            'Choose the one to check. None has been checked yet.',
          ]}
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
      <h2 class="headline">
        <PacketText text={headline} />
      </h2>
      <p>
        <PacketText text={advice} />
      </p>
      {children}
    </Banner>
  );
}
