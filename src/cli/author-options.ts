import { type Command, InvalidArgumentError } from 'commander';
import { type AuthorOptions, authorAdjustment } from '../check/author.ts';
import { PLATFORM_IDS, type PlatformId } from '../check/platforms.ts';
import type { Adjustment } from '../judge/draft.ts';
import type { Finding } from '../model.ts';
import { nodeCrypto } from '../node/keys/node-crypto.ts';
import { verifyPacket } from '../signing/verify.ts';

export interface AuthorFlags {
  for?: PlatformId[];
}

export function addPlatformOption(command: Command): Command {
  const help = `make this platform's refusals block (repeatable): ${PLATFORM_IDS.join(', ')}`;
  return command.option('--for <platform>', help, (value, earlier: PlatformId[] = []) => {
    const platform = PLATFORM_IDS.find((id) => id === value);
    if (!platform) throw new InvalidArgumentError(`It must be one of ${PLATFORM_IDS.join(', ')}.`);
    return [...earlier, platform];
  });
}

export function authorChecks(flags: AuthorFlags, competition?: AuthorOptions['competition']): Adjustment {
  return authorAdjustment({
    required: flags.for ?? [],
    verify: (packet) => verifyPacket(packet, { now: new Date(), crypto: nodeCrypto }),
    competition,
  });
}

/** In text, the lines for each platform say what these notes say. */
export function isPlatformNote({ rule, severity }: Finding): boolean {
  return severity === 'note' && rule.startsWith('platform.');
}
