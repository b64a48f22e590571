import { expect, it } from 'vitest';
import { EXAMPLES } from '../../src/cli/help-texts.ts';
import { skillwax } from '../support/cli.ts';
import { writeSkill } from '../support/packets.ts';

it.each([
  ['scan', '.', '--format', 'json', '--format=text'],
  ['scan', '.', '--policy', 'a', '--policy', 'b'],
  ['rules', 'list', '--format', 'json', '--format', 'text'],
])('drops no value of a flag: %s %s %s', (...args) => {
  expect(skillwax(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('can be given only once') });
});

it('takes the same value twice', () => {
  expect(skillwax(['scan', writeSkill(), '--format', 'json', '--format', 'json']).status).toBe(0);
});

it.each(Object.entries(EXAMPLES))('shows examples of %s with flags that it has', (name, calls) => {
  const [usage, examples] = skillwax([name, '--help']).stdout.split('For example:');
  for (const call of calls) {
    expect(examples).toContain(`skillwax ${name} ${call}`);
    for (const flag of call.match(/--[\w-]+/g) ?? []) expect(usage).toContain(`${flag} `);
  }
});
