import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Code } from '../../report/html/packet-text.tsx';
import type { View } from '../checker.ts';
import type { Choice } from '../selection.ts';

/** The skills in one download. The list stays, so that each can be checked in turn. */
export function Choices({ view, onChoose }: { view: View; onChoose(choice: Choice): void }): VNode {
  const current = 'name' in view && view.kind !== 'choosing' ? view.name : null;
  const list = useRef<HTMLUListElement>(null);
  // The list shrinks once a skill is chosen, and the answer stands above it.
  useLayoutEffect(() => {
    const shown = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (!shown) return;
    list.current?.scrollTo({ top: shown.offsetTop - 1.5 * shown.offsetHeight });
    scrollTo({ top: 0 });
  }, [current]);
  return (
    <ul ref={list} class={current === null ? 'choices' : 'choices chosen'} aria-label="The skills in this download">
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
