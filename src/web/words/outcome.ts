import { counted } from '../../formats/words.ts';
import { openFindings } from '../../judge/verdict.ts';
import { plainWords } from '../../report/html/plain-words.ts';
import type { Standing } from '../../report/verification-said.ts';
import { passes, refusalsOf } from '../../signing/verification.ts';
import type { Checked } from '../messages.ts';
import { lacksSellersKey, matchesFingerprint } from './seller.ts';

export type Outcome = [standing: Standing, headline: string, advice: string];

const MOST_NAMED = 3;
const LONGEST_NAMES = 80;
const CHECK_THE_VALUE =
  'Make sure that you copied the value for this skill and version. If you did, download it again.';
const FETCH_AGAIN = "Download it again from the seller's own page, and check that copy.";

/** Why nothing at all could be read, or null when something was. */
export function whyUnopened({ report: { files, gaps } }: Checked): string | null {
  return files.length === 0 && gaps[0]?.path === '.' ? gaps[0].reason : null;
}

/** The one thing that matters most, and the one next step. */
export function outcomeOf(checked: Checked): Outcome {
  const unopened = whyUnopened(checked);
  if (unopened) {
    const advice = 'Choose the .skill, .zip or .tar.gz that you downloaded, or download it again.';
    return ['caution', 'This could not be opened, so nothing was checked', `${advice} Cause: ${plainWords(unopened)}.`];
  }
  return refusal(checked) ?? misplaced(checked) ?? withNeighbours(doubt(checked) ?? match(checked), checked);
}

/** A tick for one skill must not be read as one for the whole download. */
function withNeighbours([standing, headline, advice]: Outcome, { neighbours: { files, skills } }: Checked): Outcome {
  if (files.length + skills === 0) return [standing, headline, advice];
  const named = files.length <= MOST_NAMED && files.join().length < LONGEST_NAMES;
  const unread = [
    ...(named ? files : [counted(files.length, 'other file')]),
    ...(skills > 0 ? [counted(skills, 'other skill')] : []),
  ];
  const among = named ? '' : ` The other files include ${files.slice(0, MOST_NAMED).join(', ')}.`;
  const warning = files.length > 0 ? `${among} Use only the skill itself.` : '';
  const list = new Intl.ListFormat('en').format(unread);
  return [
    standing === 'good' && files.length > 0 ? 'caution' : standing,
    `${headline}. Not checked: ${list}`,
    advice + warning,
  ];
}

function misplaced({ setAside }: Checked): Outcome | null {
  if (setAside?.kind === 'other-skill') {
    const advice = `It is the fingerprint of ${setAside.path || 'the whole download'}. Choose that one below.`;
    return ['caution', 'What you pasted belongs to another skill in this download', advice];
  }
  if (!setAside) return null;
  const near = `It is nearly this copy's ${setAside.meant}, and first differs at character ${setAside.position}.`;
  return ['caution', 'What you pasted looks mistyped', `${near} Copy and paste it again from the seller's listing.`];
}

function refusal(checked: Checked): Outcome | null {
  const { report, verification } = checked;
  const blocks = openFindings(report.findings, 'block');
  if (blocks.some(({ kind }) => kind === 'security')) {
    return ['bad', 'Do not use this skill', 'The scan blocked it. Show the seller or marketplace the findings below.'];
  }
  const [state] = refusalsOf(verification);
  if (state === 'invalid') return ['bad', 'Do not use this copy: its signature does not hold', FETCH_AGAIN];
  if (state === 'revoked') return ['bad', 'Do not use this copy: it was withdrawn', 'Ask the seller for a newer one.'];
  if (state === 'changed') return ['bad', 'Do not use this copy: it changed after it was signed', FETCH_AGAIN];
  if (state && verification.expected && !matchesFingerprint(checked)) {
    return ['bad', 'Do not use this copy: it does not match what you pasted', CHECK_THE_VALUE];
  }
  if (state) return ['bad', 'Do not use this copy: it was signed under another name', FETCH_AGAIN];
  if (lacksSellersKey(checked) && !matchesFingerprint(checked)) {
    return ['bad', "Do not use this copy: the seller's key did not sign it", FETCH_AGAIN];
  }
  return blocks.length > 0 ? ['bad', 'This is not a well-formed skill', 'Show the seller the findings below.'] : null;
}

function doubt(checked: Checked): Outcome | null {
  const { report, verification } = checked;
  const hasWarnings = report.verdict === 'needs-review';
  if (report.verdict === 'incomplete' || verification.fingerprint === null) {
    return [
      'caution',
      'Part of this could not be checked',
      'Ask the seller about the parts named below before you use it.',
    ];
  }
  if (lacksSellersKey(checked)) {
    return ['caution', "The fingerprint matches, but the seller's key did not sign it", 'Ask the seller why.'];
  }
  if (!passes(verification)) {
    const paste = `Paste the ${verification.signer?.keyId ? 'fingerprint or key id' : 'fingerprint'} from the seller.`;
    return [
      'caution',
      "Not yet known to be the seller's copy",
      hasWarnings ? `${paste} Then read the scan's warnings.` : `${nothingKnown(checked)} ${paste}`,
    ];
  }
  return hasWarnings
    ? [
        'caution',
        'Read the warnings before you use it',
        `${matched(checked)}, but the scan found something to look at.`,
      ]
    : null;
}

function match(checked: Checked): Outcome {
  if (checked.form === 'folder') {
    const advice = 'A browser can miss files in a folder. For a full answer, check the download itself.';
    return ['caution', 'What this browser can see matches', `${nothingKnown(checked)} ${advice}`];
  }
  return ['good', matched(checked), `${nothingKnown(checked)} That is no guarantee: see what it can do.`];
}

function nothingKnown({ form }: Checked): string {
  return `Scan result${form === 'folder' ? ' for the visible files' : ''}: nothing known found.`;
}

function matched(checked: Checked): string {
  const copy = checked.form === 'folder' ? 'What this browser can see' : 'This copy';
  return matchesFingerprint(checked) ? `${copy} matches what you pasted` : `${copy} is signed with the seller's key`;
}
