/** Fewer packets are done before V8 optimises much. */
const MANY_PACKETS = 30;

/**
 * Node 20 has one optimising compiler, and by default it takes a whole core from a long scan. The flags hold for the
 * process, so only the command and its own processes set them. Later versions have a lighter compiler, and not all of
 * these flags.
 */
export async function tuneV8For(packets: number): Promise<void> {
  if (packets < MANY_PACKETS || !process.versions.v8.startsWith('11.')) return;
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  setFlagsFromString('--interrupt-budget=400000');
  // On a machine with memory to spare, the heap would grow to four times what is alive.
  setFlagsFromString('--heap-growing-percent=50');
}
