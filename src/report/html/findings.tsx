import type { VNode } from 'preact';
import { counted } from '../../formats/words.ts';
import type { Finding, Gap, Severity } from '../../model.ts';
import type { Standing } from '../verification-said.ts';
import { Evidence } from './evidence.tsx';
import { FoldedList } from './layout.tsx';
import { Code, PacketText, Place, Prose } from './packet-text.tsx';
import { plainWords } from './plain-words.ts';
import { Badge } from './status.tsx';

/** Why a rule matters, by its id. */
export type WhyOf = (rule: string) => string | undefined;

export const SEVERITY_BADGES: Record<Severity, { label: string; standing: Standing }> = {
  block: { label: 'Blocks', standing: 'bad' },
  warn: { label: 'Warning', standing: 'caution' },
  note: { label: 'Note', standing: 'neutral' },
};

/** Open blocks and warnings are always in view. What does not affect the verdict is folded. */
export function Findings({ findings, whyOf }: { findings: readonly Finding[]; whyOf: WhyOf }): VNode {
  const open = findings.filter(({ allowed }) => allowed === null);
  const weighty = open.filter(({ severity }) => severity !== 'note');
  const notes = open.filter(({ severity }) => severity === 'note');
  const allowed = findings.filter((finding) => finding.allowed !== null);
  const folded = (group: Finding[], noun: string): VNode | false =>
    group.length > 0 && (
      <details class="fold">
        <summary>{counted(group.length, noun)}, with no effect on the verdict</summary>
        <FindingList findings={group} whyOf={whyOf} />
      </details>
    );
  return (
    <div class="stack">
      {weighty.length > 0 && <FindingList findings={weighty} whyOf={whyOf} />}
      {folded(notes, 'note')}
      {folded(allowed, 'allowed finding')}
    </div>
  );
}

export function FindingList({ findings, whyOf }: { findings: readonly Finding[]; whyOf: WhyOf }): VNode {
  return (
    <ul class="card rows">
      {findings.map((finding) => (
        <FindingItem finding={finding} why={whyOf(finding.rule)} />
      ))}
    </ul>
  );
}

function FindingItem({ finding, why }: { finding: Finding; why: string | undefined }): VNode {
  const { rule, severity, fix, allowed, more } = finding;
  const { label, standing } = allowed
    ? ({ label: 'Allowed', standing: 'neutral' } as const)
    : SEVERITY_BADGES[severity];
  return (
    <li class={`finding ${standing}`}>
      <p class="title">
        <Badge standing={standing}>{label}</Badge>
        <Headline finding={finding} />
      </p>
      <Evidence finding={finding} />
      {more && <p>And {counted(more, 'more place')} in this file.</p>}
      {allowed && (
        <p>
          Allowed because: <PacketText text={allowed.reason} />
        </p>
      )}
      {why && (
        <p>
          <Prose text={why} />
        </p>
      )}
      <p class="soft small">
        To fix it: <Prose text={fix} /> Rule <Code text={rule} />
      </p>
    </li>
  );
}

/** Our own words are bold. What a skill or a model wrote is not, so that it cannot pass for our verdict. */
function Headline({ finding: { rule, message, decoded } }: { finding: Finding }): VNode {
  // The message ends with the decoded text, which has a line of its own here.
  const ending = decoded ? ` (in ${decoded.how}: ${decoded.text})` : '';
  const said = ending && message.endsWith(ending) ? message.slice(0, -ending.length) : message;
  const text = rule.startsWith('second-read.') ? `An AI model's concern: ${said}` : said;
  const cut = text.search(/(?<=:) | "(?=[^"]{60})|$/);
  return (
    <span>
      <PacketText text={plainWords(text.slice(0, cut))} />
      <span class="quoted">
        <PacketText text={text.slice(cut)} />
      </span>
    </span>
  );
}

export function Gaps({ gaps }: { gaps: readonly Gap[] }): VNode {
  const items = gaps.map(({ path, reason }) => (
    <li>
      <Place path={path} />: <PacketText text={plainWords(reason)} />
    </li>
  ));
  return (
    <div class="card tree">
      <FoldedList items={items} shown={10} />
    </div>
  );
}
