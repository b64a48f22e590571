import type { VNode } from 'preact';
import type { TestClaim } from '../../check/test-claim.ts';
import { claimWords } from '../tested-on.ts';
import { Code, PacketText } from './packet-text.tsx';
import { Badge } from './status.tsx';

const MOST_MODELS = 20;

export function TestedOn({ claim }: { claim: TestClaim }): VNode {
  const { heading, results, standing } = claimWords(claim);
  return (
    <div class="card rows">
      <p>
        <PacketText text={heading} />
      </p>
      {results.slice(0, MOST_MODELS).map(([model, figures]) => (
        <p>
          <Code text={model} />: {figures}
        </p>
      ))}
      {results.length > MOST_MODELS && <p>And {results.length - MOST_MODELS} more.</p>}
      <p>
        {claim.current === false && <Badge standing="caution">Stale</Badge>} {standing}
      </p>
    </div>
  );
}
