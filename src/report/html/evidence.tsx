import type { ComponentChildren, VNode } from 'preact';
import { withShortRuns } from '../../formats/visible.ts';
import { counted } from '../../formats/words.ts';
import type { Finding, RelatedPlace } from '../../model.ts';
import { Code, PacketText, Place } from './packet-text.tsx';

/** Where a finding stands, what is hidden there, and the other places that explain it. */
export function Evidence({ finding }: { finding: Finding }): VNode {
  const { decoded, fullText, related = [] } = finding;
  return (
    <>
      <Excerpt place={finding}>
        {decoded && (
          <p>
            <span class="soft small">
              In <PacketText text={decoded.how} />, it reads:{' '}
            </span>
            <Code text={decoded.text} />
          </p>
        )}
        {fullText && <FullText text={fullText} />}
      </Excerpt>
      {related.map((place) => (
        <Excerpt place={place} label={place.label} />
      ))}
    </>
  );
}

interface ExcerptProps {
  place: Omit<RelatedPlace, 'label'>;
  label?: string;
  children?: ComponentChildren;
}

function Excerpt({ place: { path, line, excerpt, highlight }, label, children }: ExcerptProps): VNode {
  const { start, end } = highlight ?? { start: 0, end: 0 };
  return (
    <div class={label ? 'source related' : 'source'}>
      <p class="soft small">
        {label && <PacketText text={`Related, ${label}: `} />}
        <Place path={path} />
      </p>
      {excerpt !== '' && (
        <p class="line">
          <code class="number">
            <span class="spoken">Line </span>
            {line}
          </code>
          <code>
            <PacketText text={withShortRuns(excerpt.slice(0, start).trimStart())} />
            {end > start && (
              <mark>
                <PacketText text={withShortRuns(excerpt.slice(start, end))} />
              </mark>
            )}
            <PacketText text={withShortRuns(excerpt.slice(end))} />
          </code>
        </p>
      )}
      {children}
    </div>
  );
}

function FullText({ text }: { text: string }): VNode {
  return (
    <details class="fold full-text">
      <summary>Show the full text ({counted(text.length, 'character')})</summary>
      {text.split(/\n+/).map((line) => (
        <p>
          <Code text={withShortRuns(line)} />
        </p>
      ))}
    </details>
  );
}
