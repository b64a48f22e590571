import { scan, type Verdict } from 'skillwax';

for (const report of (await scan('note-tidier')).packets) {
  const verdict: Verdict = report.verdict;
  console.log(`${report.name}: ${verdict}`);
}
