import { type Command, Option } from 'commander';
import type { Consent } from '../decide/install.ts';
import { knownAgents } from '../node/agents/agents.ts';
import { CONSENT_FLAGS } from '../report/reasons/person.ts';
import { inGroup } from './help-group.ts';
import { addFetchLimits } from './source-options.ts';
import { repeatable } from './terminal.ts';

export const CONSENT_HELP: Record<Consent, string> = {
  allowUnsigned: 'install though no key that you trust has signed it',
  acceptWarnings: 'install despite security warnings',
  acceptScreened: 'accept the findings that a screener whom you trust accepted in exactly these files',
  allowRollback: 'replace a copy by an older release',
  allowSignerChange: 'replace a copy that someone else signed',
  allowSignatureRemoval: 'replace a signed copy by an unsigned one',
  allowSourceChange: 'replace an unsigned copy by one from another repository or site',
  discardEdits: 'replace a copy that has local edits, or may have',
};

export const VERBOSE_HELP = 'show every changed line';

/** `doing` completes the help, such as "install into". */
export function addPlaceOptions(command: Command, doing: string): Command {
  const agents = knownAgents().map(({ name }) => name);
  const to = new Option('--to <folder>', `${doing} this skills folder (repeatable)`);
  return command
    .addOption(to.argParser<string[]>(repeatable).conflicts(['agent', 'project']))
    .option('--agent <name>', `${doing} the folder of ${agents.join(', ')} (repeatable)`, repeatable)
    .option('--project', "use the agents' folders in the current project, not the user's");
}

/** What `install` and `update` share. */
export function addInstallOptions(command: Command): Command {
  inGroup(command, 'To go ahead where it would ask or refuse:', () => {
    for (const [consent, flag] of Object.entries(CONSENT_FLAGS)) command.option(flag, CONSENT_HELP[consent as Consent]);
  });
  return addFetchLimits(command)
    .option('-v, --verbose', VERBOSE_HELP)
    .option('--keep-added', 'keep the files that you added to the installed copy');
}
