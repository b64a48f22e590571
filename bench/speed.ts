import { resolve } from 'node:path';
import { program } from 'commander';
import { type CorporaOptions, timeCorpora } from './speed/corpora.ts';
import { timeGrowth } from './speed/growth.ts';
import { timeLarge } from './speed/large.ts';
import { timeLimits } from './speed/limits.ts';

interface Options extends CorporaOptions {
  growth?: boolean;
  large?: boolean;
  limits?: true | string;
}

program
  .name('npm run bench --')
  .description('Time the built command as whole processes, beside a baseline. docs/measurements.md gives the method.')
  .argument('[corpora]', 'the laid-out public skills')
  .option('--peer <command>', 'also time this scanner; {} stands for the path, which otherwise comes last')
  .option('--root-cert <pem>', "the root of the nvidia set's certificates, so that their chains are checked too")
  .option('--growth', 'time generated inputs at one size and ten times that')
  .option('--large', 'time a real node_modules and a large table, which must leave no gap')
  .option('--limits [name]', 'try generated inputs just below and far above each limit')
  .action((corpora: string | undefined, { peer, rootCert, growth, large, limits }: Options) => {
    if (!corpora && !growth && !large && !limits) program.help({ error: true });
    if (corpora) timeCorpora(resolve(corpora), { peer, rootCert: rootCert && resolve(rootCert) });
    if (growth) timeGrowth();
    if (large && !timeLarge()) process.exitCode = 1;
    if (limits && !timeLimits(limits === true ? '' : limits)) process.exitCode = 1;
  })
  .parse();
