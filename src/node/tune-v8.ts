import { setFlagsFromString } from 'node:v8';

/**
 * Node 20 has one optimising compiler. By default it takes a whole core from a long scan, and from a short one that is
 * over before its work can be used. The flags hold for the process, so only the command and its own processes set
 * them. The command does so before it loads any code, since V8 takes saved bytecode only under the flags that made it.
 * Later versions have a lighter compiler, and not all of these flags.
 */
export function tuneV8(): void {
  if (!process.versions.v8.startsWith('11.')) return;
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  setFlagsFromString('--interrupt-budget=600000');
  // Most expressions run a few times, and polishing their bytecode costs more than that.
  setFlagsFromString('--no-regexp-peephole-optimization');
  // Loading fills the young heap, which would double in size at each of several collections.
  setFlagsFromString('--semi-space-growth-factor=16');
  // On a machine with memory to spare, the heap would grow to four times what is alive.
  setFlagsFromString('--heap-growing-percent=25');
}
