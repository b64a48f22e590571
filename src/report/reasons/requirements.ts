import type { Examined } from '../../decide/facts.ts';
import type { Requirement, Unmet } from '../../decide/requirements.ts';

const DEMANDS: Record<Requirement, string> = {
  'signature-required': 'a signature',
  'trusted-publisher-required': 'a trusted publisher',
  'screening-required': 'a screening record',
};

/** It holds no packet text, so one wording serves every audience. */
export function unmetInWords(unmet: Unmet): string {
  return `The policy requires ${DEMANDS[unmet.code]}, and ${insteadInWords(unmet)}.`;
}

function insteadInWords({ code, has }: Unmet): string {
  if (code === 'screening-required') {
    return {
      none: 'the packet has none',
      'self-screened': 'its publisher screened it themselves',
      untrusted: 'its screener is not trusted',
      unlisted: "its screener's key is not one that the policy lists",
      'other-files': 'its record is about other files',
    }[has];
  }
  if (has === 'unsigned') return 'the packet is unsigned';
  if (has === 'unlisted') return "its signer's key is not one that the policy lists";
  if (has === 'unchecked') return "the packet's signature could not be checked";
  return has === 'untrusted' ? 'its signer is not trusted' : `verifying the packet gives "${has}"`;
}

function wordsFor(wanted: Requirement): (facts: Examined) => string {
  return ({ unmet }) =>
    unmet
      .filter(({ code }) => code === wanted)
      .map(unmetInWords)
      .join(' ');
}

export const REQUIREMENT_WORDS: Record<Requirement, (facts: Examined) => string> = {
  'signature-required': wordsFor('signature-required'),
  'trusted-publisher-required': wordsFor('trusted-publisher-required'),
  'screening-required': wordsFor('screening-required'),
};
