import type { ComponentChildren, VNode } from 'preact';

/** The level of a part's heading: 2 in a report on one packet, 3 under another heading. */
export type Level = 2 | 3;

export function Part({ level, title, children }: { level: Level; title: string; children: ComponentChildren }): VNode {
  const Heading = level === 2 ? 'h2' : 'h3';
  return (
    <section>
      <Heading class="part">{title}</Heading>
      {children}
    </section>
  );
}

/** One term and its value, inside a `dl`. */
export function Pair({ term, children }: { term: string; children: ComponentChildren }): VNode {
  return (
    <div class="pair">
      <dt>{term}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** A list whose tail is folded away, never left out. */
export function FoldedList({ items, shown, kind }: { items: VNode[]; shown: number; kind?: string }): VNode {
  if (items.length <= shown + 1) return <ul class={kind}>{items}</ul>;
  return (
    <>
      <ul class={kind}>{items.slice(0, shown)}</ul>
      <details class="fold">
        <summary>{items.length - shown} more</summary>
        <ul class={kind}>{items.slice(shown)}</ul>
      </details>
    </>
  );
}
