import type { VNode } from 'preact';
import { Code } from '../../report/html/packet-text.tsx';
import type { View } from '../checker.ts';
import type { Choice } from '../selection.ts';

/** The skills in one download. The list stays, so that each can be checked in turn. */
export function Choices({ view, onChoose }: { view: View; onChoose(choice: Choice): void }): VNode {
  const current = 'name' in view && view.kind !== 'choosing' ? view.name : null;
  return (
    <ul class={current === null ? 'choices' : 'choices chosen'} aria-label="The skills in this download">
      {view.choices.map((choice) => (
        <li key={choice.name}>
          <button type="button" aria-current={choice.name === current} onClick={() => onChoose(choice)}>
            {choice.name === current ? 'Showing' : 'Check'} <Code text={choice.name} />
          </button>
        </li>
      ))}
    </ul>
  );
}
