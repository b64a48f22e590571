import type { VNode } from 'preact';
import { visible } from '../../formats/visible.ts';
import { plainWords } from './plain-words.ts';

const SPELLED_OUT = /<(U\+[0-9A-F]{4,6})>/;

/** All packet text goes through here: Preact escapes markup, and each invisible character becomes a labelled box. */
export function PacketText({ text }: { text: string }): VNode {
  const parts = visible(text).split(SPELLED_OUT);
  return <>{parts.map((part, index) => (index % 2 === 0 ? part : <span class="unseen">{`<${part}>`}</span>))}</>;
}

export function Code({ text }: { text: string }): VNode {
  return (
    <code>
      <PacketText text={text} />
    </code>
  );
}

/** A sentence in which backticks mark code. */
export function Prose({ text }: { text: string }): VNode {
  const parts = text.split(/`([^`]+)`/);
  return (
    <>{parts.map((part, index) => (index % 2 === 0 ? <PacketText text={plainWords(part)} /> : <Code text={part} />))}</>
  );
}

export function Place({ path, line }: { path: string; line?: number | undefined }): VNode {
  if (path === '.') return <span>The skill as a whole</span>;
  return <Code text={line ? `${path}:${line}` : path} />;
}
