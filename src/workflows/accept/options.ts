import { SkillwaxError } from '../../model.ts';
import { isDay } from '../../policy/allowlist-file.ts';
import { today } from '../scan/scan-setup.ts';
import type { AcceptOptions } from './accept.ts';

export function checkAcceptOptions({ rule, reason, expires, path, all, again }: AcceptOptions): void {
  const fault =
    (reason?.trim() === '' && '--reason is empty') ||
    (reason === undefined && (rule !== undefined || all) && `${all ? '--all' : '--rule'} needs --reason`) ||
    (reason !== undefined &&
      again &&
      !all &&
      rule === undefined &&
      '--again uses the earlier reasons. To give the rest --reason, add --all') ||
    (path !== undefined && all && 'give --path or --all, not both') ||
    (path !== undefined && rule === undefined && '--path needs --rule') ||
    (expires !== undefined && !isDay(expires) && `--expires must be a day, as YYYY-MM-DD, and is "${expires}"`) ||
    (expires !== undefined && expires < today() && `--expires ${expires} is in the past`);
  if (fault) throw new SkillwaxError('usage', fault);
}
