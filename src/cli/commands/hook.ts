import { Argument, type Command, Option } from 'commander';
import { toJson } from '../../formats/visible.ts';
import { type HookAgent, openclawPolicy } from '../../node/agents/hook-registration.ts';
import { errorCodeOf } from '../../node/fs/files.ts';
import { byHandText, registeredText, settingsChangeText } from '../../report/hook-settings-text.ts';
import { answerOpenClaw, type OpenClawFlags } from '../../workflows/hook/openclaw.ts';
import { type Registration, registerHook } from '../../workflows/hook/register.ts';
import { runLoadHook } from '../load-hook.ts';
import { addScanOptions } from '../scan-options.ts';
import { canPrompt, confirm, paintFor, print, repeatable } from '../terminal.ts';

type SettingsFlags = Pick<Registration, 'project' | 'settings' | 'dryRun'> & { yes?: boolean };

const AGENTS: HookAgent[] = ['claude-code', 'openclaw'];

export function define(command: Command): void {
  command.description('Check skills as an agent loads or installs them. It is a tripwire, not a sandbox.');
  command
    .command('claude-code')
    .description("Answer one of Claude Code's hook events, given on standard input.")
    .action(runLoadHook);
  addScanOptions(command.command('openclaw'))
    .description("Answer OpenClaw's install policy request, given on standard input.")
    .option('--trust <file>', 'also trust the identities in this file (repeatable)', repeatable)
    .action(async (flags: OpenClawFlags) => print(toJson(await answerOpenClaw(flags))));
  defineSettingsCommand(command.command('install').description("Add the hook to an agent's settings."), true);
  defineSettingsCommand(command.command('uninstall').description("Take the hook out of an agent's settings."), false);
}

function defineSettingsCommand(command: Command, isWanted: boolean): void {
  command
    .addArgument(new Argument('[agent]', 'whose settings').choices(AGENTS).default('claude-code'))
    .addOption(new Option('--project', "this project's local settings, not the user's").conflicts('settings'))
    .option('--settings <file>', 'this settings file')
    .option('--dry-run', 'show the change, and make none')
    .option('-y, --yes', 'do not ask, even on a terminal')
    .action((agent: HookAgent, flags: SettingsFlags) => changeSettings(agent, isWanted, flags));
}

async function changeSettings(agent: HookAgent, isWanted: boolean, flags: SettingsFlags): Promise<void> {
  const review: Registration['review'] = async ({ file, steps }) => {
    print(settingsChangeText(file, steps, paintFor()));
    return flags.dryRun || flags.yes || !canPrompt() || confirm('Make this change?');
  };
  try {
    print(registeredText(await registerHook({ ...flags, agent, isWanted, review }), isWanted));
  } catch (error) {
    // OpenClaw also reads JSON5, which cannot be edited in place here.
    if (agent === 'openclaw' && isWanted && errorCodeOf(error) === 'bad-config') print(byHandText(openclawPolicy()));
    throw error;
  }
}
