import type { Capability } from '../model.ts';

const CAPABILITY_LABELS: Record<string, string> = {
  'auto.run': 'runs unasked',
  'tool.grant': 'is granted',
  'file.attach': 'attaches',
  'network.host': 'hosts',
  'path.sensitive': 'touches',
  'env.variable': 'variables',
  'package.install': 'installs',
  'program.run': 'programs',
};

/** Each kind of capability with its values, those that matter most first. */
export function capabilityGroups(capabilities: readonly Capability[]): [label: string, found: Capability[]][] {
  return [...new Set([...Object.keys(CAPABILITY_LABELS), ...capabilities.map(({ id }) => id)])]
    .map((id): [string, Capability[]] => [CAPABILITY_LABELS[id] ?? id, capabilities.filter((one) => one.id === id)])
    .filter(([, found]) => found.length > 0);
}
