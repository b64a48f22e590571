import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { planTrial } from '../../src/workflows/trial/plan.ts';
import { runTrial } from '../../src/workflows/trial/trial.ts';
import { type Files, scratch, writeFiles, writeSkill } from './packets.ts';

export const STAND_IN = fileURLToPath(new URL('stand-in-agent.cjs', import.meta.url));

/** Gives the stand-in agent its rules, of which the first that matches applies. Returns a reader of its calls. */
export function script(rules: object[]) {
  const path = join(writeFiles(scratch(), { rules: JSON.stringify(rules), 'rules.log': '' }), 'rules');
  process.env.STAND_IN = path;
  return () =>
    readFileSync(`${path}.log`, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
}

/** The skill `notes`, with prompts that should and should not pick it. */
export function skillWithQueries(wanted: string[], unwanted: string[] = [], files: Files = {}, name = 'notes') {
  const queries = [...wanted, ...unwanted].map((query) => ({ query, should_trigger: wanted.includes(query) }));
  return writeSkill({ 'evals/triggers.json': JSON.stringify(queries), ...files }, name);
}

export function skillWithBench(cases: object[], files: Files = {}) {
  return writeSkill({ 'sutras.yaml': JSON.stringify({ bench: { cases } }), ...files });
}

/** A whole trial in this process, of one round on one model unless the options say otherwise. */
export async function tryOut(folder: string, { jobs = 2, retries = 0, ...options } = {}) {
  const trial = await planTrial(folder, { agentCommand: STAND_IN, model: ['big'], runs: 1, ...options });
  return runTrial(trial, { jobs, retries, signal: new AbortController().signal, onProgress: () => {} });
}
