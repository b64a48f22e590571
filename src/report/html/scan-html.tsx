import type { VNode } from 'preact';
import { counted } from '../../formats/words.ts';
import { VERDICTS } from '../../judge/verdict.ts';
import type { Report, ScanResult } from '../../model.ts';
import type { RuleSet } from '../../rules/rule-set.ts';
import { htmlDocument } from './document.tsx';
import type { WhyOf } from './findings.tsx';
import { Pair } from './layout.tsx';
import { anchorOf, Overview, SORT_SCRIPT } from './overview.tsx';
import { Code, PacketText } from './packet-text.tsx';
import { Provenance } from './provenance.tsx';
import { ScanDetails } from './scan-details.tsx';
import { STYLES } from './styles.ts';
import { VERDICT_WORDS, VerdictBanner } from './verdict.tsx';

/** A scan as one static file. It is made from the report alone, so it holds nothing that the scan masked. */
export function scanHtml(result: ScanResult, rules: Pick<RuleSet, 'rule'>): string {
  const { packets, filesOutsidePackets = 0 } = result;
  const whyOf: WhyOf = (id) => rules.rule(id)?.why;
  const only = packets.length === 1 ? packets[0] : undefined;
  const title = only ? nameOf(only) : counted(packets.length, 'skill');
  return htmlDocument(
    { title: `${title}: skillwax scan`, styles: STYLES, script: only ? undefined : SORT_SCRIPT },
    <>
      <header>
        <p class="brand">skillwax scan</p>
        <h1>
          <PacketText text={title} />
        </h1>
        {only ? <Identity report={only} /> : <p class="soft">{verdictTally(packets)}</p>}
        {filesOutsidePackets > 0 && (
          <p class="soft">Not read: {counted(filesOutsidePackets, 'file')} outside any skill.</p>
        )}
      </header>
      <main>{only ? <OnePacket report={only} whyOf={whyOf} /> : <ManyPackets packets={packets} whyOf={whyOf} />}</main>
      <footer>
        <Provenance tool={result.tool} rules={result.rules} policies={result.policies} />
      </footer>
    </>,
  );
}

function nameOf({ name, target }: Report): string {
  return name?.trim() || target;
}

function verdictTally(packets: readonly Report[]): string {
  return VERDICTS.flatMap((verdict) => {
    const count = packets.filter((packet) => packet.verdict === verdict).length;
    return count > 0 ? `${count} ${VERDICT_WORDS[verdict].label.toLowerCase()}` : [];
  }).join(', ');
}

function Identity({ report: { target, fingerprint } }: { report: Report }): VNode {
  return (
    <dl class="facts">
      <Pair term="Read from">
        <Code text={target} />
      </Pair>
      <Pair term="Fingerprint">{fingerprint ? <Code text={fingerprint} /> : 'None'}</Pair>
    </dl>
  );
}

function OnePacket({ report, whyOf }: { report: Report; whyOf: WhyOf }): VNode {
  return (
    <>
      <VerdictBanner report={report} />
      <ScanDetails report={report} whyOf={whyOf} level={2} />
    </>
  );
}

function ManyPackets({ packets, whyOf }: { packets: readonly Report[]; whyOf: WhyOf }): VNode {
  const worstFirst = packets.toSorted(
    (left, right) => VERDICTS.indexOf(left.verdict) - VERDICTS.indexOf(right.verdict),
  );
  return (
    <>
      <Overview packets={worstFirst} />
      {worstFirst.map((report, position) => (
        <article class="packet" id={anchorOf(position)}>
          <div class="stack">
            <div class="placed">
              <h2>
                <PacketText text={nameOf(report)} />
              </h2>
              <a class="small" href="#overview">
                All skills
              </a>
            </div>
            <Identity report={report} />
            <VerdictBanner report={report} />
          </div>
          <ScanDetails report={report} whyOf={whyOf} level={3} />
        </article>
      ))}
    </>
  );
}
