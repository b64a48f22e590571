import type { VNode } from 'preact';
import type { ScanResult } from '../../model.ts';
import { Code, PacketText } from './packet-text.tsx';

/** Which scanner and rules made a report. */
export function Provenance({ tool, rules }: Pick<ScanResult, 'tool' | 'rules'>): VNode {
  return (
    <p>
      <PacketText text={`${tool.name} ${tool.version}, rules ${rules.version}, digest`} /> <Code text={rules.digest} />
    </p>
  );
}
