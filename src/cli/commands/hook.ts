import { Argument, type Command, Option } from 'commander';
import { toJson } from '../../formats/visible.ts';
import { messageOf } from '../../model.ts';
import type { HookAgent } from '../../node/agents/hook-registration.ts';
import { loadVerifyOptions } from '../../node/stores/trust/load-trust.ts';
import { answerOpenClaw, policyAnswer } from '../../workflows/hook/openclaw.ts';
import { readRequest } from '../../workflows/hook/request.ts';
import { loadScanSetup, type ScanSources } from '../../workflows/scan/scan-setup.ts';
import { changeSettings, type SettingsFlags } from '../hook-settings.ts';
import { runLoadHook } from '../load-hook.ts';
import { addScanOptions } from '../scan-options.ts';
import { print, repeatable } from '../terminal.ts';

const AGENTS: HookAgent[] = ['claude-code', 'openclaw'];

export function define(command: Command): void {
  command.description('Check skills as an agent loads or installs them. It is a tripwire, not a sandbox.');
  command
    .command('claude-code')
    .description("Answer Claude Code's PreToolUse or UserPromptExpansion event, given on standard input.")
    .action(runLoadHook);
  addScanOptions(command.command('openclaw'))
    .description("Answer OpenClaw's install policy request, given on standard input.")
    .option('--trust <file>', 'also trust the identities in this file (repeatable)', repeatable)
    .action(openclaw);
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

async function openclaw(flags: ScanSources & { trust?: string[] }): Promise<void> {
  try {
    const request = await readRequest();
    print(
      toJson(await answerOpenClaw(request, { setup: await loadScanSetup(flags), verify: loadVerifyOptions(flags) })),
    );
  } catch (error) {
    // Any exit code but 0 blocks too, but OpenClaw then drops the answer, and the user learns no cause.
    print(toJson(policyAnswer('block', `the check could not run: ${messageOf(error)}`)));
  }
}
