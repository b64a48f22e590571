import { InvalidArgumentError, Option } from 'commander';
import { ROLES, type Role } from '../signing/trust.ts';

export function roleOption(description: string): Option {
  return new Option('--role <role>', `${description}: ${ROLES.join(' or ')} (repeatable)`).argParser(
    (value, earlier: Role[] = []): Role[] => {
      if (!ROLES.some((role) => role === value)) throw new InvalidArgumentError(`Use ${ROLES.join(' or ')}.`);
      return ROLES.filter((role) => role === value || earlier.includes(role));
    },
  );
}
