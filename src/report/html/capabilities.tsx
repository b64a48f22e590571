import type { VNode } from 'preact';
import type { Capability } from '../../model.ts';
import { FoldedList, Pair } from './layout.tsx';
import { Code, Place } from './packet-text.tsx';

/** What matters most comes first. An operator's own kinds follow, under their ids. */
const KINDS = new Map([
  ['auto.run', 'Runs unasked'],
  ['tool.grant', 'Grants itself tools'],
  ['file.attach', 'Shows the agent your files'],
  ['path.sensitive', 'Touches private files'],
  ['network.host', 'Names sites'],
  ['package.install', 'Installs packages'],
  ['env.variable', 'Reads variables'],
  ['program.run', 'Starts programs'],
]);

export function Capabilities({ capabilities }: { capabilities: readonly Capability[] }): VNode {
  const kinds = new Set([...KINDS.keys(), ...capabilities.map(({ id }) => id)]);
  return (
    <dl class="card rows">
      {[...kinds].map((kind) => {
        const items = capabilities.filter(({ id }) => id === kind).map(itemOf);
        return (
          items.length > 0 && (
            <Pair term={KINDS.get(kind) ?? kind}>
              <FoldedList items={items} shown={6} />
            </Pair>
          )
        );
      })}
    </dl>
  );
}

function itemOf({ value, path, line }: Capability): VNode {
  return (
    <li class="placed">
      <Code text={value} />
      <span class="soft">
        <Place path={path} line={line} />
      </span>
    </li>
  );
}
