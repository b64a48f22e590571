import { type Command, InvalidArgumentError } from 'commander';
import { PLATFORM_IDS, type PlatformId } from '../check/platforms.ts';

export function addPlatformOption(command: Command): Command {
  const help = `make this platform's refusals block (repeatable): ${PLATFORM_IDS.join(', ')}`;
  return command.option('--for <platform>', help, (value, earlier: PlatformId[] = []) => {
    const platform = PLATFORM_IDS.find((id) => id === value);
    if (!platform) throw new InvalidArgumentError(`It must be one of ${PLATFORM_IDS.join(', ')}.`);
    return [...earlier, platform];
  });
}
