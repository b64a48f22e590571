import type { VNode } from 'preact';
import { counted } from '../../formats/words.ts';
import type { Lineage, SecondRead } from '../../model.ts';
import { FoldedList, Pair } from './layout.tsx';
import { Code, PacketText } from './packet-text.tsx';

/** The known skill from which this one was made, and the lines that are new. */
export function LineageCard({ lineage: { name, fingerprint, signer, added, removed } }: { lineage: Lineage }): VNode {
  const places = added.map(({ path, from, to }) => (
    <li>
      <Code text={path} /> <span class="soft small">{from === to ? `line ${from}` : `lines ${from} to ${to}`}</span>
    </li>
  ));
  return (
    <dl class="card rows">
      <Pair term="Made from">
        <PacketText text={name} />
        <p class="soft small">
          Fingerprint <Code text={fingerprint} />
        </p>
        {signer && (
          <p class="soft small">
            Signed with key id <Code text={signer} />
          </p>
        )}
      </Pair>
      <Pair term="Added">{places.length > 0 ? <FoldedList items={places} shown={10} /> : 'No lines'}</Pair>
      <Pair term="Removed">{removed > 0 ? counted(removed, 'line') : 'No lines'}</Pair>
    </dl>
  );
}

/** Which model also read the skill, and what it was not given. */
export function SecondReadCard({ secondRead }: { secondRead: SecondRead }): VNode {
  const { reader, models, promptVersion, complete, leftOut } = secondRead;
  const unsent = leftOut.map((path) => (
    <li>
      <Code text={path} />
    </li>
  ));
  const nobody = complete ? 'There was no text to read.' : 'No model gave a usable answer.';
  return (
    <dl class="card rows">
      <Pair term="Read by">
        <PacketText text={models.length > 0 ? `${models.join(', ')}${complete ? '' : ', but only in part'}` : nobody} />
        <p class="soft small">
          <PacketText text={`Through ${reader}, with prompt version ${promptVersion}.`} /> A model can add findings and
          never removes one. Its answer can differ between runs.
        </p>
      </Pair>
      {unsent.length > 0 && (
        <Pair term="Not sent to it">
          <FoldedList items={unsent} shown={6} />
        </Pair>
      )}
    </dl>
  );
}
