import type { Finding } from '../model.ts';

/** It holds the reviewer's text: escape it before printing. */
export function acceptedBeforeInWords({
  reason,
  date,
  reviewer,
  packet,
}: NonNullable<Finding['acceptedBefore']>): string {
  const how = [packet && ` in ${packet}`, date && ` on ${date}`, reviewer && ` by ${reviewer}`]
    .filter(Boolean)
    .join('');
  return `This line was accepted${how}, in a file that differs: ${reason}`;
}
