import { counted } from '../../formats/words.ts';
import { type Answer, answersOf, likelyCauseInWords } from '../../report/verification-answers.ts';
import { quoted, reasonLine } from '../../report/verification-said.ts';
import type { Changes, ScreeningRecord } from '../../signing/verification.ts';
import type { Checked } from '../messages.ts';
import { outcomeOf } from './outcome.ts';
import { fileHolding, lacksSellersKey, matchesFingerprint } from './seller.ts';

/** One of `verify`'s four answers, for someone who has no flags to give and no trust store. */
export interface BuyerAnswer extends Answer {
  /** Fingerprints and key ids, each under its label. */
  values?: [label: string, value: string][];
  changes?: Changes;
  next?: string | undefined;
}

type Reworded = Partial<BuyerAnswer>;

const ASK_FOR_NEWER = 'Ask the seller for a newer release.';
const FETCH_AGAIN = "Download it again from the seller's own page. If this stays, tell the seller and do not use it.";

export function buyerAnswers(checked: Checked): BuyerAnswer[] {
  const reword = { fingerprint, files, signer, screening };
  const answers = answersOf(checked.verification).map((answer) => ({ ...answer, ...reword[answer.label](checked) }));
  const [overall] = outcomeOf(checked);
  const worded = checked.form === 'folder' ? answers.map(forFolder) : answers;
  return overall === 'bad' ? worded.map(withoutLesserStep) : worded;
}

/** Beside a reason not to use it, asking for more to compare would only distract. */
function withoutLesserStep({ next, ...answer }: BuyerAnswer): BuyerAnswer {
  return answer.standing === 'bad' ? { ...answer, next } : answer;
}

/** Chromium leaves links, shortcuts and oddly named files out of a folder in silence, so a match there gets no tick. */
function forFolder(answer: BuyerAnswer): BuyerAnswer {
  if (answer.standing !== 'good' || answer.label === 'signer') return answer;
  const details = ['This holds for the files that this browser can see.', ...answer.details];
  return { ...answer, standing: 'caution', details };
}

function fingerprint({ verification, setAside }: Checked): Reworded {
  const { fingerprint: own, expected, revoked, signer, states } = verification;
  if (own === null)
    return { text: 'These files cannot be given a fingerprint.', next: 'Ask the seller for a new copy.' };
  const shown: Reworded = { details: [], values: [['', own]] };
  if (revoked.fingerprint) {
    return {
      ...shown,
      details: revoked.key ? [] : revoked.reasons.map(reasonLine),
      text: 'A file that you added withdraws this release.',
      next: ASK_FOR_NEWER,
    };
  }
  if (setAside && !expected) {
    const values: Reworded['values'] = [
      ['These files', own],
      ['You pasted', setAside.value],
    ];
    return { standing: 'caution', text: 'Not compared with what you pasted.', details: [], values };
  }
  if (!expected) {
    if (states.includes('verified')) return { ...shown, text: "Not compared. The seller's signature covers it." };
    return { ...shown, text: 'Not compared yet.', next: "Paste the seller's fingerprint into the box above." };
  }
  if (expected.matched === 'fingerprint') return { ...shown, text: 'It matches the one that you pasted.' };
  if (expected.matched === 'archive') {
    const details = ['That covers this download, and cannot check an unpacked copy. The fingerprint itself is:'];
    return { ...shown, details, text: "What you pasted is this file's checksum, and it matches." };
  }
  const values: Reworded['values'] = [
    ['These files', own],
    ['You pasted', expected.value],
  ];
  if (expected.matched === 'skill-file') {
    const text = 'What you pasted covers SKILL.md alone, and says nothing of any other file.';
    return { text, values, details: [], next: 'Ask the seller for the fingerprint of the whole skill.' };
  }
  const text = `It does not match what you pasted${signer?.keyId ? ", and neither does the signer's key id" : ''}.`;
  return {
    text,
    values,
    details: [],
    next: 'Make sure that you copied the value for this version. If so, download it again.',
  };
}

function files(checked: Checked): Reworded {
  const { states, changes, likelyCauses, signer, fileCount } = checked.verification;
  if (states.includes('invalid')) return { next: FETCH_AGAIN };
  if (states.includes('changed')) {
    const text = `${counted(Object.values(changes).flat().length, 'file differs', 'files differ')} from what was signed.`;
    const next = checked.form === 'archive' ? FETCH_AGAIN : 'Check the original download. Do not use this copy.';
    return { text, changes, details: likelyCauses.map(likelyCauseInWords), next };
  }
  const count = counted(fileCount, 'file');
  if (matchesFingerprint(checked) && !states.includes('verified') && !states.includes('mismatch')) {
    return { standing: 'good', text: `${count}, covered by the value that you pasted.` };
  }
  if (states.includes('unsupported')) return { text: `${count}, not compared with the signature.` };
  if (states.includes('verified')) {
    return { text: fileCount === 1 ? 'The 1 file is as it was signed.' : `All ${count} are as they were signed.` };
  }
  return signer && states.includes('unknown-signer')
    ? { details: ['Anyone can sign files, so this counts only once the signer is confirmed.'] }
    : {};
}

function signer(checked: Checked): Reworded {
  const { states, signer: who, revoked, reason, signedAt, signedVersion } = checked.verification;
  const isWrong = lacksSellersKey(checked);
  const wrong: Reworded = { standing: matchesFingerprint(checked) ? 'caution' : 'bad', next: FETCH_AGAIN };
  if (states.includes('invalid')) return {};
  if (states.includes('unsupported')) {
    const next = "Compare the seller's fingerprint instead, or have someone run `skillwax verify`.";
    return { text: 'Unchecked. This page cannot check this kind of signature.', details: [`Cause: ${reason}.`], next };
  }
  if (!who) return isWrong ? { ...wrong, text: "Not signed, although you gave the seller's key." } : {};
  if (who.keyId === null) {
    if (isWrong) return { ...wrong, text: 'Not signed with the key that you gave.', details: [] };
    const next = "Add the seller's identity file or public key above.";
    return { text: 'Unchecked. The signature does not carry its key.', next };
  }
  const values: Reworded['values'] = [['Key id', who.keyId]];
  if (revoked.key)
    return {
      text: 'A file that you added revokes this key.',
      details: revoked.reasons.map(reasonLine),
      values,
      next: ASK_FOR_NEWER,
    };
  const release = signedVersion ? ` as version "${signedVersion}"` : '';
  const dated = signedAt ? [`By its own account, it was signed${release} on ${signedAt.slice(0, 10)}.`] : [];
  const claim = who.claimedName ? [`The signer calls itself "${who.claimedName}". Anyone can choose a name.`] : [];
  const file = who.trustedBy === 'identity' && fileHolding(checked, who.keyId, 'publisher');
  if (file) {
    const named = who.name === file ? [] : [`That file gives the name "${who.name}".`];
    return { text: `Signed with a key from ${file}.`, details: [...named, ...dated], values };
  }
  const shown = { details: [...claim, ...dated], values };
  if (who.trusted) return { ...shown, text: 'Signed with the key that you pasted.' };
  if (isWrong) return { ...shown, ...wrong, text: 'Signed, but not with the key that you gave.' };
  const next = "Paste the seller's key id into the box above, or add their identity file.";
  return { ...shown, text: 'Signed, with a key that you have not confirmed.', next };
}

function screening(checked: Checked): Reworded {
  const record = checked.verification.screening;
  if (record.state === 'none') return { text: 'No record that anyone screened these files.' };
  if (record.state === 'untrusted') {
    const file = fileHolding(checked, record.claimedKeyId, 'publisher');
    if (file)
      return { text: `Screened with a key from ${file}, but that file does not name it as a screener's.`, details: [] };
    const next = "If a marketplace screened it, add that marketplace's identity file above.";
    return { text: 'Unchecked. It claims a screening, by a key that you have not confirmed.', details: [], next };
  }
  if (record.state !== 'screened') return {};
  const file = fileHolding(checked, record.keyId, 'screener');
  const found = record.nothingKnownFound ? 'nothing known found' : 'warnings remained';
  return {
    text: `Screened with a key from ${file}: ${found}.`,
    details: [
      `That file gives the name "${record.name}". The record is dated ${record.screenedAt.slice(0, 10)}.`,
      ...secondReadLines(record),
      ...acceptedLines(record),
    ],
  };
}

function secondReadLines({ secondRead }: ScreeningRecord): string[] {
  if (!secondRead) return [];
  const models = secondRead.models.map((model) => quoted(model)).join(', ');
  const unread = secondRead.filesLeftOut > 0 ? ` It was not given ${counted(secondRead.filesLeftOut, 'file')}.` : '';
  return [`The record says that an AI model also read it, in a second read${models && ` by ${models}`}.${unread}`];
}

function acceptedLines({ accepted, acceptedFindings }: ScreeningRecord): string[] {
  if (!accepted) return [];
  return [
    `The screener accepted ${counted(accepted, 'finding')}${acceptedFindings.length > 0 ? ':' : '.'}`,
    ...acceptedFindings.map(
      ({ rule, path, severity, reason }) =>
        `${severity === 'block' ? 'A blocking finding' : 'A finding'} in \`${path}\` (\`${rule}\`). ${reasonLine(reason)}`,
    ),
  ];
}
