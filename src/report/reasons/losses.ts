/** What replacing or removing a copy would cost its user. */
import type { Loss } from '../../decide/edits.ts';
import { changedPaths, some } from './lists.ts';
import type { Refusal } from './refusal.ts';

const MOST_EDITS = 10;

export function lossInWords(loss: Loss): string {
  const { location } = loss;
  switch (loss.kind) {
    case 'link':
      return `${location} is a link to ${loss.target}. The link would be deleted, and its target left as it is.`;
    case 'file':
      return `${location} is a file, which would be deleted.`;
    case 'checkout':
      return `${location} is a git checkout, whose history would be deleted.`;
    case 'unknown-origin':
      return `skillwax did not install ${location}, so it cannot tell whether that copy holds your edits.`;
    case 'edits': {
      const listed = some(changedPaths(loss.changes), MOST_EDITS);
      return `The copy in ${location} has local edits, which would be lost${listed && `: ${listed}`}.`;
    }
  }
}

export function removalQuestion(loss: Loss): string {
  return `${lossInWords(loss)} Remove it?`;
}

export function removalRefusal(loss: Loss): Refusal {
  return { code: 'local-edits', message: lossInWords(loss), flag: '--yes' };
}
