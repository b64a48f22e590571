import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { skillwax } from '../../support/cli.ts';
import { becomeNewUser, installFiles, release } from '../../support/install.ts';
import { toolCall } from '../../support/mock-anthropic.ts';
import { session } from './client.ts';

const BODY = 'Group the notes by topic, way 1.';
const STOPPED = 'skillwax stopped this skill';

let user: ReturnType<typeof becomeNewUser>;
beforeEach(() => {
  user = becomeNewUser();
  expect(skillwax(['hook', 'install']).status).toBe(0);
});

const call = (skill: string, { args = [], ...options } = {}) =>
  session('Tidy my notes.', [toolCall('Skill', { skill }), 'Done.'], {
    cwd: user.project,
    args: ['--allowed-tools', 'Skill', ...args],
    ...options,
  });
const edit = (folder: string) => appendFileSync(join(folder, 'SKILL.md'), 'Then sort them.\n');

describe('an installed skill', () => {
  beforeEach(() => installFiles(release(1), { allowUnsigned: true }));

  it('loads while it is unchanged', async () => {
    expect((await call('notes')).sent).toContain(BODY);
  });

  it('is withheld from the model once it has changed', async () => {
    edit(user.notes);
    const { sent } = await call('notes');
    expect(sent).toContain(STOPPED);
    expect(sent).not.toContain(BODY);
  });

  it('is stopped before any request when its name is typed', async () => {
    edit(user.notes);
    const { requests, events } = await session('/notes', ['Done.'], { cwd: user.project });
    expect(requests).toEqual([]);
    expect(JSON.stringify(events)).toContain(STOPPED);
  });
});
