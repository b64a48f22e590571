import { Command, CommanderError } from 'commander';
import { messageOf, SkillwaxError } from '../model.ts';
import { TOOL } from '../tool.ts';
import { tell } from './terminal.ts';

const EXIT_REFUSED = 1;
const EXIT_ERROR = 2;

/** By heading in the help. Each name is a file in `commands/`, loaded only when it is the one called. */
const COMMANDS: Record<string, Record<string, string>> = {
  'Look at a packet:': {
    scan: 'report what is in skills, plugins or archives',
    fingerprint: "print a packet's fingerprint",
    verify: 'check who signed a packet, and whether it has changed',
    diff: 'show what differs between two versions',
    rules: 'list, explain or test the rules',
  },
  'Install and keep watch:': {
    install: 'verify, scan and install a packet',
    trust: 'manage the publishers and screeners that you trust',
    audit: 'check every skill already installed',
    approve: 'pin an installed skill as it is now',
    hook: 'check skills as an agent loads or installs them',
  },
  'Publish:': {
    check: 'check your skill before you share or sell it',
    keygen: 'make a signing key',
    sign: 'scan a folder, then sign it',
    pack: 'write a reproducible archive, signed with --key',
    page: "write the buyer's check as one web page",
  },
  'Run a marketplace:': {
    gate: 'decide on an upload: accept, review or reject',
    accept: 'record a reviewed finding in an allowlist',
    serve: 'offer the gate over HTTP',
  },
};

async function programFor(args: readonly string[]): Promise<Command> {
  const program = new Command('skillwax')
    .description('Scans, signs and verifies Agent Skills, offline.')
    .version(TOOL.version)
    .showHelpAfterError('(add --help for usage)')
    // Commander exits 1 on a usage error, which here means findings.
    .exitOverride();
  const called = args[0] === 'help' ? args[1] : args[0];
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    for (const [name, summary] of Object.entries(commands)) {
      const command = program.command(name).summary(summary).helpGroup(heading);
      if (name !== called) continue;
      const { define }: { define(command: Command): void } = await import(`./commands/${name}.ts`);
      define(command);
    }
  }
  return program;
}

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_ERROR;
  if (error instanceof SkillwaxError) {
    tell(error.message);
    return error.code === 'refused' ? EXIT_REFUSED : EXIT_ERROR;
  }
  tell(`internal error: ${(error instanceof Error && error.stack) || messageOf(error)}`);
  return EXIT_ERROR;
}

// A reader that left early did not see the verdict, so this run must not look like a pass.
process.stdout.on('error', () => process.exit(process.exitCode || EXIT_ERROR));
process.on('uncaughtException', (error) => process.exit(exitCodeFor(error)));

const args = process.argv.slice(2);
programFor(args)
  .then((program) => program.parseAsync(args, { from: 'user' }))
  .catch((error: unknown) => {
    // Setting the code, where exiting would cut piped output short.
    process.exitCode = exitCodeFor(error);
  });
