import { Command, CommanderError } from 'commander';
import { messageOf, SkillwaxError } from '../model.ts';
import { TOOL } from '../tool.ts';
import { examplesText, HOUSE_WORDS } from './help-texts.ts';
import { tell } from './terminal.ts';

const EXIT_REFUSED = 1;
const EXIT_ERROR = 2;

type Listed = [summary: string, load: () => Promise<{ define(command: Command): void }>];

/** By heading in the help. A command's code is loaded only when it is the one called. */
const COMMANDS: Record<string, Record<string, Listed>> = {
  'Look at a skill or plugin:': {
    scan: ['report what is in skills, plugins or archives', () => import('./commands/scan.ts')],
    fingerprint: ["print the value that stands for a packet's exact files", () => import('./commands/fingerprint.ts')],
    verify: ['check who signed a packet, and whether it has changed', () => import('./commands/verify.ts')],
    diff: ['show what differs between two versions', () => import('./commands/diff.ts')],
    rules: ['list, explain or test the rules', () => import('./commands/rules.ts')],
  },
  'Install and keep watch:': {
    install: ['verify, scan and install a packet', () => import('./commands/install.ts')],
    update: ['fetch installed skills again, and show what changed', () => import('./commands/update.ts')],
    list: ['list what you installed, and from where', () => import('./commands/list.ts')],
    remove: ['delete installed skills', () => import('./commands/remove.ts')],
    trust: ['manage the publishers and screeners that you trust', () => import('./commands/trust.ts')],
    audit: ['check every skill already installed', () => import('./commands/audit.ts')],
    approve: ['record an installed skill as it is, to notice changes', () => import('./commands/approve.ts')],
    hook: ['check skills as an agent loads or installs them', () => import('./commands/hook.ts')],
  },
  'Publish:': {
    check: ['check your skill before you share or sell it', () => import('./commands/check.ts')],
    trial: ['see whether models pick your skill, and whether it helps', () => import('./commands/trial.ts')],
    keygen: ['make a signing key', () => import('./commands/keygen.ts')],
    sign: ['scan folders or archives, then sign them', () => import('./commands/sign.ts')],
    pack: ['write a reproducible archive, signed with --key', () => import('./commands/pack.ts')],
    page: ["write the buyer's check as one web page", () => import('./commands/page.ts')],
  },
  'Run a marketplace:': {
    gate: ['decide on uploads or a repository: accept, review or reject', () => import('./commands/gate.ts')],
    accept: ['review open findings, and record them in an allowlist', () => import('./commands/accept.ts')],
    index: ['record known packets, to find altered copies of them', () => import('./commands/index.ts')],
    serve: ['offer the gate over HTTP', () => import('./commands/serve.ts')],
  },
};

async function programFor(args: readonly string[]): Promise<Command> {
  const program = new Command('skillwax')
    .description('Scans, signs and verifies Agent Skills, offline.')
    .version(TOOL.version)
    .addHelpText('after', HOUSE_WORDS)
    .showHelpAfterError('(add --help for usage)')
    // Commander exits 1 on a usage error, which here means findings.
    .exitOverride();
  const called = args[0] === 'help' ? args[1] : args[0];
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    for (const [name, [summary, load]] of Object.entries(commands)) {
      const command = program.command(name).summary(summary).helpGroup(heading);
      if (name !== called) continue;
      (await load()).define(command.addHelpText('after', examplesText(name)));
      refuseRepeats(command);
    }
  }
  return program;
}

/** Of an option that takes one value, Commander would keep the last and silently drop the others. */
function refuseRepeats(command: Command): void {
  for (const option of command.options) {
    const values = new Set<unknown>();
    command.on(`option:${option.name()}`, (value: unknown) => {
      if (values.add(value).size === 1 || Array.isArray(command.getOptionValue(option.attributeName()))) return;
      command.error(`error: option '${option.flags}' can be given only once`);
    });
  }
  command.commands.forEach(refuseRepeats);
}

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_ERROR;
  if (error instanceof SkillwaxError) {
    tell(...error.lines);
    return error.code === 'refused' ? EXIT_REFUSED : EXIT_ERROR;
  }
  tell(...`internal error: ${(error instanceof Error && error.stack) || messageOf(error)}`.split('\n'));
  return EXIT_ERROR;
}

export async function runCommand(args: readonly string[]): Promise<void> {
  // A reader that left early did not see the verdict, so this run must not look like a pass.
  process.stdout.on('error', () => process.exit(process.exitCode || EXIT_ERROR));
  process.on('uncaughtException', (error) => process.exit(exitCodeFor(error)));
  try {
    await (await programFor(args)).parseAsync(args, { from: 'user' });
  } catch (error) {
    // Setting the code, where exiting would cut piped output short.
    process.exitCode = exitCodeFor(error);
  }
}
