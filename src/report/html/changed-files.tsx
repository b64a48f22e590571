import type { VNode } from 'preact';
import { FoldedList } from './layout.tsx';
import { Code } from './packet-text.tsx';

/** Paths under the word for what happened to them. */
export function ChangedFiles({ groups }: { groups: Record<string, readonly string[]> }): VNode {
  const items = Object.entries(groups).flatMap(([kind, paths]) =>
    paths.map((path) => (
      <li>
        <span class="kind">{kind}</span> <Code text={path} />
      </li>
    )),
  );
  return <FoldedList items={items} shown={20} kind="changes" />;
}
