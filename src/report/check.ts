import type { AuthorCheck } from '../check/author.ts';
import type { PlatformAnswer } from '../check/loading.ts';
import { type Evidence, PLATFORM_FACTS } from '../check/platforms.ts';
import { visible } from '../formats/visible.ts';
import type { Report } from '../model.ts';
import type { Paint } from './paint.ts';
import { claimText } from './tested-on.ts';

const CAVEAT =
  'Advice on a description is a form check, not a trigger score: `skillwax trial` shows how often a skill is picked.';
const PLATFORM_WIDTH = 15;
const EVIDENCE_WORDS: Record<Evidence, string> = {
  tested: '',
  source: ' (from its source code)',
  documented: ' (from its documentation)',
  unverified: ' (unverified)',
};

/** In text, the lines for each platform say what these notes say. */
export function withoutPlatformNotes<Shown extends Report>(report: Shown): Shown {
  const findings = report.findings.filter(({ rule, severity }) => severity !== 'note' || !rule.startsWith('platform.'));
  return { ...report, findings };
}

/** What `check` prints under a scan's report. */
export function checkText({ platforms, testedOn }: AuthorCheck, paint: Paint): string {
  const paths = [...new Set(platforms.map(({ path }) => path))];
  const tables = paths.map((path) => {
    const heading = `Will ${paths.length > 1 ? visible(path) : 'it'} load? ${paint('dim', `(platform facts of ${PLATFORM_FACTS.date})`)}`;
    return [
      heading,
      ...platforms.filter((answer) => answer.path === path).map((answer) => platformLine(answer, paint)),
    ].join('\n');
  });
  return [...tables, ...(testedOn ? [claimText(testedOn)] : []), paint('dim', CAVEAT)].join('\n\n');
}

function platformLine({ platform, loads, reasons, remarks, evidence }: PlatformAnswer, paint: Paint): string {
  const answer = loads ? paint(remarks.length > 0 ? 'yellow' : 'green', 'loads') : paint('red', 'refused');
  const detail = loads ? remarks.length > 0 && `, but ${remarks.join('; ')}` : `: ${reasons.join('; ')}`;
  return `  ${platform.padEnd(PLATFORM_WIDTH)}${answer}${visible(detail || '')}${paint('dim', EVIDENCE_WORDS[evidence])}`;
}
