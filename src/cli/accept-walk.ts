import { createInterface } from 'node:readline';
import { visible } from '../formats/visible.ts';
import { itemText } from '../report/accept-text.ts';
import type { Ask } from '../workflows/accept/accept.ts';
import { paintFor } from './terminal.ts';

/** Shows each item on the terminal, and asks for a reason. `given` is the one that "y" stands for where there is no earlier. */
export async function walking<Result>(given: string | undefined, work: (ask: Ask) => Promise<Result>): Promise<Result> {
  const paint = paintFor(process.stderr);
  // Left to the terminal's own line editing, so that Ctrl-C still ends a scan.
  const input = createInterface({ input: process.stdin });
  const answers = input[Symbol.asyncIterator]();
  let hasQuit = false;
  const ask: Ask = async (item, left) => {
    if (hasQuit) return null;
    const ready = item.earlier?.reason ?? given ?? item.findings[0]?.acceptedBefore?.reason;
    const heading = `${paint('bold', visible(item.report.target))} ${paint('dim', `(${left} to go)`)}`;
    process.stderr.write(`\n${heading}\n${itemText(item, paint)}\n`);
    for (;;) {
      const offer = ready === undefined ? '' : `y for "${visible(ready)}", `;
      process.stderr.write(`To accept, type a reason (${offer}Enter to leave it open, q to stop): `);
      const answer: string = ((await answers.next()).value ?? 'q').trim();
      hasQuit = /^q(?:uit)?$/i.test(answer);
      if (hasQuit || /^(?:no?)?$/i.test(answer)) return null;
      const reason = /^y(?:es)?$/i.test(answer) ? ready : answer;
      if (reason !== undefined) return reason;
    }
  };
  try {
    return await work(ask);
  } finally {
    input.close();
  }
}
