import type { VNode } from 'preact';
import { counted } from '../../formats/words.ts';
import type { DiffSide, DiffSigner, PacketDiff } from '../../judge/diff.ts';
import type { AppliedPolicy } from '../../model.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { TOOL } from '../../tool.ts';
import type { Standing } from '../verification-said.ts';
import { Capabilities } from './capabilities.tsx';
import { CHANGE_STYLES, ChangedFiles, ChangedWords } from './changed-files.tsx';
import { htmlDocument } from './document.tsx';
import { FindingList, Findings, Gaps, type WhyOf } from './findings.tsx';
import { Pair, Part } from './layout.tsx';
import { Code, PacketText } from './packet-text.tsx';
import { Provenance } from './provenance.tsx';
import { Banner } from './status.tsx';
import { STYLES } from './styles.ts';
import { openCount, VERDICT_WORDS, VerdictBadge } from './verdict.tsx';

const SOUND_STATES = [null, 'verified', 'pinned', 'unknown-signer', 'unsigned'];

/** What differs between two versions, as one static file. What is new comes first. */
export function diffHtml(
  diff: PacketDiff,
  rules: Pick<RuleSet, 'rule' | 'version' | 'digest'>,
  policies?: AppliedPolicy[],
): string {
  const name = diff.new.name?.trim() || diff.new.target;
  const whyOf: WhyOf = (id) => rules.rule(id)?.why;
  return changesDocument(
    { command: 'diff', heading: name, rules, policies },
    <>
      <Summary diff={diff} />
      <Differences diff={diff} whyOf={whyOf} />
      <Part level={2} title="The two versions">
        <dl class="card rows">
          <Side term="Old" side={diff.old} signer={diff.signer.old} />
          <Side term="New" side={diff.new} signer={diff.signer.new} />
        </dl>
      </Part>
    </>,
  );
}

export interface Heading {
  command: string;
  heading: string;
  rules: Pick<RuleSet, 'version' | 'digest'>;
  policies: AppliedPolicy[] | undefined;
}

export function changesDocument({ command, heading, rules, policies }: Heading, content: VNode): string {
  return htmlDocument(
    { title: `${heading}: skillwax ${command}`, styles: STYLES + CHANGE_STYLES },
    <>
      <header>
        <p class="brand">{`skillwax ${command}`}</p>
        <h1>
          <PacketText text={heading} />
        </h1>
      </header>
      <main>{content}</main>
      <footer>
        <Provenance tool={TOOL} rules={rules} policies={policies} />
      </footer>
    </>,
  );
}

export function Summary({ diff }: { diff: PacketDiff }): VNode {
  const { files, findings, capabilities } = diff;
  const [standing, headline] = headlineOf(diff);
  const counts: [number, string, string?][] = [
    [findings.new.length, 'new finding'],
    [capabilities.new.length, 'new capability', 'new capabilities'],
    [Object.values(files).flat().length, 'file differs', 'files differ'],
  ];
  const tally = counts.filter(([count]) => count > 0).map((count) => counted(...count));
  return (
    <Banner standing={standing}>
      <p class="headline">{headline}</p>
      <p>
        {tally.length > 0 && `${tally.join(', ')}. `}Verdict on the new version:{' '}
        {VERDICT_WORDS[diff.new.verdict].label.toLowerCase()}.
      </p>
    </Banner>
  );
}

function headlineOf(diff: PacketDiff): [Standing, string] {
  const { identical, findings, capabilities, signer } = diff;
  if (openCount(findings.new, 'block') > 0) return ['bad', 'The new version adds a blocking finding'];
  if (!SOUND_STATES.includes(diff.new.state)) return ['caution', 'The new version does not verify'];
  if (signer.changed) return ['caution', 'The signer is not the same'];
  if ([diff.old, diff.new].some(({ gaps, fingerprint }) => gaps.length > 0 || fingerprint === null)) {
    return ['caution', 'Not everything could be compared'];
  }
  if (openCount(findings.new, 'warn') > 0) return ['caution', 'The new version adds a warning'];
  if (diff.changedUnasked.length > 0) return ['caution', 'A script that runs unasked has changed'];
  if (capabilities.new.length > 0) return ['caution', 'The new version can do more'];
  return ['neutral', identical ? 'No differences' : 'No new warning or capability'];
}

export function Differences({ diff, whyOf }: { diff: PacketDiff; whyOf: WhyOf }): VNode {
  const { files, findings, capabilities } = diff;
  const parts: [title: string, items: unknown[], content: VNode][] = [
    ['Not read in the new version', diff.new.gaps, <Gaps gaps={diff.new.gaps} />],
    ['Not read in the old version', diff.old.gaps, <Gaps gaps={diff.old.gaps} />],
    ['New findings', findings.new, <Findings findings={findings.new} whyOf={whyOf} />],
    ['What it can newly do', capabilities.new, <Capabilities capabilities={capabilities.new} />],
    [
      'Files that differ',
      Object.values(files).flat(),
      <div class="card tree">
        <ChangedFiles groups={{ Modified: files.modified, Added: files.added, Removed: files.removed }} />
      </div>,
    ],
    ['Changed words', diff.changes, <ChangedWords changes={diff.changes} />],
    ['What it no longer does', capabilities.gone, <Capabilities capabilities={capabilities.gone} />],
    [
      'Findings that are gone',
      findings.gone,
      <details class="fold">
        <summary>{counted(findings.gone.length, 'finding')} of the old version</summary>
        <FindingList findings={findings.gone} whyOf={whyOf} />
      </details>,
    ],
  ];
  return (
    <>
      {parts.map(
        ([title, items, content]) =>
          items.length > 0 && (
            <Part level={2} title={title}>
              {content}
            </Part>
          ),
      )}
    </>
  );
}

function Side({ term, side, signer }: { term: string; side: DiffSide; signer: DiffSigner | null }): VNode {
  return (
    <Pair term={term}>
      <p class="placed">
        <Code text={side.target} /> {side.verdict && <VerdictBadge verdict={side.verdict} />}
      </p>
      <p class="small">
        <PacketText text={signedBy(signer, side.state)} />
      </p>
      {signer?.keyId && (
        <p class="soft small">
          Key <Code text={signer.keyId} />
        </p>
      )}
      <p class="soft small">Fingerprint {side.fingerprint ? <Code text={side.fingerprint} /> : 'none'}</p>
    </Pair>
  );
}

function signedBy(signer: DiffSigner | null, state: string | null): string {
  const fault = SOUND_STATES.includes(state) ? '' : ` Verifying it gives "${state}".`;
  if (!signer) return fault ? `No usable signature.${fault}` : 'Not signed.';
  const who = signer.trusted ? (signer.name ?? 'a key that you trust') : 'a key that you have not trusted';
  return `Signed by ${who}.${fault}`;
}
