import { counted } from '../formats/words.ts';
import type { AppliedPolicy, SecondRead } from '../model.ts';
import type { Usage } from '../second-read/meter.ts';

const POLICY_ROLES: Record<AppliedPolicy['role'], string> = {
  managed: "your administrator's policy",
  default: 'your default policy',
  named: 'the policy',
};

export function policiesInWords(policies: readonly AppliedPolicy[]): string {
  return policies.map(({ path, role }) => `${POLICY_ROLES[role]} ${path}`).join(' and ');
}

export function readerInWords({
  name,
  destination,
  isDryRun,
}: {
  name: string;
  destination: string;
  isDryRun: boolean;
}): string {
  return `second read by ${name}: the text of each file, with known secrets masked, ${isDryRun ? 'would go' : 'goes'} to ${destination}`;
}

export function progressInWords({ settled, parts }: Usage): string {
  return `second read: ${settled} of ${counted(parts, 'part')} so far`;
}

export function usageInWords({ requests, cached, inputTokens, outputTokens, cost }: Usage, isDryRun: boolean): string {
  // What a reader does not report is estimated, and a list price can be out of date.
  const tokens = `about ${counted(inputTokens, 'token')} in and ${counted(outputTokens, 'out', 'out')}`;
  const price = cost === null ? 'cost unknown without --second-read-price' : `about $${cost.toFixed(cost < 1 ? 4 : 2)}`;
  if (requests === 0) return `second read: no request; ${counted(cached, 'answer')} from the cache`;
  const saved = cached > 0 ? `; ${counted(cached, 'answer')} from the cache` : '';
  return `second read${isDryRun ? ', dry run: it would take' : ':'} ${counted(requests, 'request')}, ${tokens}, ${price}${saved}`;
}

/** `by claude-sonnet-4-5 (anthropic), prompt version 1`. It holds packet text that the caller must escape. */
export function secondReadInWords({ reader, models, promptVersion, complete }: SecondRead): string {
  if (models.length === 0) return complete ? 'no text to read' : `not done (${reader})`;
  return `${complete ? '' : 'only in part, '}by ${models.join(', ')} (${reader}), prompt version ${promptVersion}`;
}
