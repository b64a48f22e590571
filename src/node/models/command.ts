import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import * as v from 'valibot';
import { LastingFailure, type Model, type ModelOptions } from './model.ts';
import { runProgram } from './program.ts';

const NOT_FOUND = 127;
const amount = v.fallback(v.optional(v.pipe(v.number(), v.minValue(0))), undefined);
/** What a program may print beside its concerns. */
const details = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    model: v.fallback(v.optional(v.string()), undefined),
    inputTokens: amount,
    outputTokens: amount,
    cost: amount,
  }),
);

/** `name` is the path of a program, or else a command line for the shell. */
export function open({ name, timeoutMs }: ModelOptions): Model {
  const isFile = changedAt(name) !== null;
  // It is the operator's program, and needs neither their signing key's passphrase nor the service's token.
  const { SKILLWAX_PASSPHRASE: _passphrase, SKILLWAX_TOKEN: _token, ...env } = process.env;
  return {
    destination: `the program ${name}`,
    // An edited program is another reader.
    identity: JSON.stringify([name, [name, ...name.split(/["'\s]+/)].map(changedAt)]),
    provider: null,
    reportsCost: false,
    async ask(question) {
      const options = { input: JSON.stringify(question), timeoutMs, env, shell: !isFile };
      const { status, stdout, stderr } = await runProgram(isFile ? resolve(name) : name, [], options);
      const said = stderr.trim().split('\n').at(-1);
      // A command line can hold a key, and a gap's reason reaches whoever uploaded the packet.
      const failure = `the program ${status === null ? 'was killed' : `exited with ${status}`}${said ? `: ${said}` : ''}`;
      if (status !== 0) throw status === NOT_FOUND ? new LastingFailure(failure) : new Error(failure);
      const parsed = v.safeParse(details, stdout);
      return { text: stdout, ...(parsed.success && parsed.output) };
    },
  };
}

function changedAt(path: string): number | null {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.mtimeMs : null;
  } catch {
    return null;
  }
}
