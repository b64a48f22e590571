import { counted } from '../../formats/words.ts';
import type { Checked } from '../messages.ts';

/** What a browser could not check of this packet. */
export function uncheckedOf({ form, neighbours, verification }: Checked): [what: string, why: string][] {
  const all: [applies: boolean, what: string, why: string][] = [
    [
      form === 'folder',
      'Links and hidden files',
      'In a folder, a browser may follow a link, or leave out links, shortcuts and oddly named files, without saying so. It cannot see which files are marked as programs. A .skill, .zip or .tar.gz shows all of these.',
    ],
    [form === 'file', 'Other files', 'Only this one file was read. If the skill has more, check the whole download.'],
    [
      neighbours.skills > 0,
      'Other skills',
      `${counted(neighbours.skills, 'other skill')} went unread. Choose each from the list above.`,
    ],
    [
      verification.states.includes('unsupported'),
      'The signature',
      'Neither who made it nor its list of files was checked.',
    ],
    [
      true,
      'Withdrawals',
      'This page connects to nothing. It knows of a revoked key or a withdrawn release only from an identity file that you add.',
    ],
  ];
  return all.filter(([applies]) => applies).map(([, what, why]) => [what, why]);
}
