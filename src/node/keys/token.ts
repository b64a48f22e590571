import { savedText } from '../../formats/saved-text.ts';
import { SkillwaxError } from '../../model.ts';
import { readNamedFile } from '../fs/files.ts';

/** The service's bearer token, if it has one. There is no option for the token itself: other users can read a command line. */
export function readToken(file: string | undefined): string | null {
  const given = file === undefined ? process.env.SKILLWAX_TOKEN : savedText(readNamedFile(file, 'the token file'));
  if (given === undefined) return null;
  if (/^[!-~]+$/.test(given.trim())) return given.trim();
  throw new SkillwaxError('usage', `${file ?? 'SKILLWAX_TOKEN'} must hold one token, in ASCII and without spaces`);
}
