import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { readSamples } from '../eval/samples.ts';
import { printTable } from '../table.ts';
import { newFolder } from './packets.ts';
import { type Call, CLI, FLOOR, medians, NODE, run, SCRATCH } from './process.ts';

const TREE_SETS = ['kdense', 'wshobson', 'sentry', 'openai'];
const BARE_NODE: Call = { argv: [NODE, '-e', '0'] };

interface Work {
  name: string;
  call: Call;
  /** The folder that the floor reads, or null to compare with Node's bare start. */
  floor: string | null;
  /** What a peer would scan. */
  scanned?: string;
  target: number;
  rounds: number;
  /** The user has a default policy from this work on. */
  addsPolicy?: boolean;
}

export interface CorporaOptions {
  peer?: string;
  rootCert?: string;
}

export function timeCorpora(corpora: string, { peer, rootCert }: CorporaOptions): void {
  const rows = workIn(corpora, rootCert).map(({ name, call, floor, scanned, target, rounds, addsPolicy }) => {
    if (addsPolicy) cpSync('policies/default.yaml', join(SCRATCH, 'state', 'policy.yaml'));
    const peers = peer && scanned ? [peerCall(peer, scanned)] : [];
    const [base = 0, ours = 0, theirs] = medians(
      [floor ? { argv: [NODE, FLOOR, floor] } : BARE_NODE, call, ...peers],
      rounds,
    );
    return [
      name,
      `${base.toFixed(0)} ms (${floor ? 'floor' : 'node -e 0'})`,
      `${ours.toFixed(0)} ms`,
      (ours / base).toFixed(1),
      String(target),
      `${run(call, { memory: true }).peakMiB.toFixed(0)} MiB`,
      ...(peer ? [theirs ? (theirs / base).toFixed(1) : ''] : []),
    ];
  });
  const header = ['Work', 'Baseline', 'skillwax', 'Ratio', 'Target', 'Peak memory', ...(peer ? ["Peer's ratio"] : [])];
  printTable('Whole processes, median of alternating runs', header, rows);
}

function peerCall(command: string, path: string): Call {
  return {
    argv: ['sh', '-c', command.includes('{}') ? command.replaceAll('{}', '"$1"') : `${command} "$1"`, 'peer', path],
  };
}

function workIn(corpora: string, rootCert: string | undefined): Work[] {
  const tree = newFolder();
  for (const set of TREE_SETS) cpSync(join(corpora, set), join(tree, set), { recursive: true });
  const sample = readSamples(corpora).find(({ set, path }) => set === 'anthropics' && path.endsWith('/webapp-testing'));
  if (!sample) throw new Error('the anthropics set has no webapp-testing');
  const one = join(corpora, sample.path);
  const signed = join(corpora, 'nvidia');
  const skillwax = (...args: string[]): Call => ({ argv: [NODE, CLI, ...args] });
  if (run(skillwax('install', one, '--agent', 'claude-code', '--allow-unsigned', '--accept-warnings')).status !== 0) {
    throw new Error('could not install the skill for the hook');
  }
  const event = {
    hook_event_name: 'PreToolUse',
    tool_name: 'Skill',
    tool_input: { skill: 'webapp-testing' },
    cwd: SCRATCH,
  };
  const verify = skillwax('verify', signed, ...(rootCert ? ['--root-cert', rootCert] : []));
  const hook = { ...skillwax('hook', 'claude-code'), input: JSON.stringify(event) };
  return [
    { name: 'Scan a tree', call: skillwax('scan', tree), floor: tree, scanned: tree, target: 10, rounds: 7 },
    { name: 'Scan one skill', call: skillwax('scan', one), floor: null, scanned: one, target: 3.5, rounds: 21 },
    { name: 'Verify a tree', call: verify, floor: signed, target: 7, rounds: 7 },
    { name: 'Hook', call: hook, floor: null, target: 3, rounds: 21 },
    { name: 'Hook, with a default policy', call: hook, floor: null, target: 3, rounds: 21, addsPolicy: true },
    { name: 'Verify, with a default policy', call: verify, floor: signed, target: 7, rounds: 7 },
  ];
}
