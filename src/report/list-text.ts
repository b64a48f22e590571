import { visible } from '../formats/visible.ts';
import type { ListedSkill } from './install-json.ts';
import { provenanceInWords } from './install-notices.ts';
import type { Paint } from './paint.ts';
import { type Cell, table } from './table.ts';

const SHORT_ID = 12;

/** `shortened` gives a path as short as it can be shown. */
export function listText(skills: readonly ListedSkill[], shortened: (path: string) => string, paint: Paint): string {
  if (skills.length === 0) return 'The lock records no skill. `skillwax audit` finds those that other tools installed.';
  const rows = skills.map(({ name, location, release, commit, signer, state, source, skill, ref }): Cell[] => [
    [visible(name)],
    [visible(release ?? commit?.slice(0, SHORT_ID) ?? '-')],
    signer ? [`key ${signer.slice(0, SHORT_ID)}…`] : ['unsigned'],
    state === 'unchanged' ? [state] : [state, 'red'],
    [visible(shortened(location))],
    source ? [visible(provenanceInWords({ source: shortened(source), skill, ref, commit }))] : ['not known', 'dim'],
  ]);
  return table(['NAME', 'VERSION', 'SIGNER', 'FILES', 'PLACE', 'SOURCE'], rows, paint);
}
