import type { ComponentChildren, VNode } from 'preact';
import type { Standing } from '../verification-said.ts';

const CIRCLE = 'M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 1 0 0-19';
/** Each standing has its own shape, so that colour is never the only sign. */
const SHAPES: Record<Standing, string> = {
  good: `${CIRCLE}M7.8 12.3l2.9 2.9l5.5-6`,
  caution: 'M12 3L22 20.5H2ZM12 10v4.5M12 17.4v.1',
  bad: 'M8 2.5h8L21.5 8v8L16 21.5H8L2.5 16V8ZM9 9l6 6M15 9l-6 6',
  neutral: `${CIRCLE}M8 12h8`,
};

interface Props {
  standing: Standing;
  children: ComponentChildren;
}

export function Icon({ standing }: { standing: Standing }): VNode {
  return (
    <svg class={`icon ${standing}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[standing]} />
    </svg>
  );
}

export function Badge({ standing, children }: Props): VNode {
  return (
    <span class={`badge ${standing}`}>
      <Icon standing={standing} />
      {children}
    </span>
  );
}

export function Banner({ standing, children }: Props): VNode {
  return (
    <div class={`banner ${standing}`}>
      <Icon standing={standing} />
      <div>{children}</div>
    </div>
  );
}
