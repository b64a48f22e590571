import type { VNode } from 'preact';
import { ChangedFiles } from '../../report/html/changed-files.tsx';
import { FoldedList, Pair } from '../../report/html/layout.tsx';
import { Code, PacketText, Prose } from '../../report/html/packet-text.tsx';
import { plainWords } from '../../report/html/plain-words.ts';
import { Icon } from '../../report/html/status.tsx';
import type { Standing } from '../../report/verification-said.ts';
import type { Checked } from '../messages.ts';
import { type BuyerAnswer, buyerAnswers } from '../words/answers.ts';

const TERMS = { fingerprint: 'Fingerprint', files: 'Files', signer: 'Signer', screening: 'Screening' };
const SPOKEN: Record<Standing, string> = { good: 'Confirmed: ', caution: 'Caution: ', bad: 'Problem: ', neutral: '' };

export function Answers({ checked }: { checked: Checked }): VNode {
  const notices = checked.verification.notices.map(lineOf);
  return (
    <dl class="card rows" id="answers">
      {buyerAnswers(checked).map((answer) => (
        <Row answer={answer} />
      ))}
      {notices.length > 0 && (
        <Pair term="Also">
          <FoldedList items={notices} shown={5} />
        </Pair>
      )}
    </dl>
  );
}

function lineOf(text: string): VNode {
  return (
    <li class="soft small">
      <Prose text={text} />
    </li>
  );
}

function Row({ answer }: { answer: BuyerAnswer }): VNode {
  const { label, standing, text, details, values = [], changes, next } = answer;
  return (
    <div class="pair answer" data-answer={label} data-standing={standing}>
      <dt>
        <Icon standing={standing} />
        {TERMS[label]}
      </dt>
      <dd>
        <p>
          <span class="spoken">{SPOKEN[standing]}</span>
          <PacketText text={plainWords(text)} />
        </p>
        {changes && (
          <ChangedFiles groups={{ Modified: changes.modified, Missing: changes.missing, Added: changes.added }} />
        )}
        {details.length > 0 && <FoldedList items={details.map(lineOf)} shown={10} />}
        {values.map(([name, value]) => (
          <p class="soft small value">
            {name && <span>{name} </span>}
            <Code text={value} />
          </p>
        ))}
        {next && (
          <p class="small">
            <strong>Next:</strong> <Prose text={next} />
          </p>
        )}
      </dd>
    </div>
  );
}
