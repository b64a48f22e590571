import { visible } from '../../formats/visible.ts';
import { SkillwaxError } from '../../model.ts';
import { joinPath } from '../../packet/repository/tree.ts';
import type { Item } from './open-findings.ts';

/** The items that `--rule`, with `--path` or `--all`, names. */
export function itemsOfRule(items: readonly Item[], target: string, rule: string, path?: string, all = false): Item[] {
  const ofRule = items.filter((item) => item.rule === rule);
  const paths = [...new Set(ofRule.map((item) => joinPath(item.folder, item.path)))];
  const chosen = path === undefined ? ofRule : itemsAt(ofRule, path);
  if (chosen.length === 0) {
    const lack = `${target} has no finding of ${rule}`;
    throw new SkillwaxError('usage', paths.length > 0 ? [`${lack} in ${path}. It is found in:`, ...paths] : lack);
  }
  if (!all && new Set(chosen.map((item) => joinPath(item.folder, item.path))).size > 1) {
    throw new SkillwaxError('usage', [`${rule} is found in several files. Give --path, or --all:`, ...paths]);
  }
  if (chosen.some(({ sha256 }) => sha256 === null)) {
    const why = "it is not about a file's content. Fix the packet, or change the rule's severity in a policy";
    throw new SkillwaxError('refused', `this finding of ${rule} cannot be accepted: ${why}`);
  }
  return chosen;
}

/** A path may be pasted from a report, with its line and column, or typed as the shell would. */
function itemsAt(items: readonly Item[], typed: string): Item[] {
  const tidied = typed
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/^\.\/|(?::\d+){1,2}$/g, '');
  const namesOf = ({ folder, path }: Item): string[] => [path, joinPath(folder, path)];
  const exact = items.filter((item) => namesOf(item).includes(typed));
  if (exact.length > 0) return exact;
  return items.filter((item) => namesOf(item).some((path) => [path, visible(path)].includes(tidied)));
}

/** Those that stand between a packet and a pass. */
export function isOpen({ findings }: Item): boolean {
  return findings.some(({ allowed, severity }) => !allowed && severity !== 'note');
}
