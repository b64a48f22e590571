import type { VNode } from 'preact';
import type { ScanResult } from '../../model.ts';
import { policiesInWords } from '../setup-notices.ts';
import { Code, PacketText } from './packet-text.tsx';

/** Which scanner, rules and policies made a report. */
export function Provenance({ tool, rules, policies }: Pick<ScanResult, 'tool' | 'rules' | 'policies'>): VNode {
  return (
    <p>
      <PacketText text={`${tool.name} ${tool.version}, rules ${rules.version}, digest`} /> <Code text={rules.digest} />
      {policies && <PacketText text={`, under ${policiesInWords(policies)}`} />}
    </p>
  );
}
