import { execFileSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeEach, describe, expect, it } from 'vitest';
import { skillwax } from '../../support/cli.ts';
import { becomeNewUser } from '../../support/install.ts';
import { newKey, signedFiles } from '../../support/keys.ts';
import { toolCall } from '../../support/mock-anthropic.ts';
import { skillMd, writeFiles } from '../../support/packets.ts';
import { claude, session } from './client.ts';

const BODY = 'Group the notes by topic.';
const STOPPED = 'skillwax stopped this skill';
const key = await newKey();
const SKILL = signedFiles({ 'SKILL.md': skillMd(`${BODY}\n`) }, key);
const plugin = (version = '1.0.0') =>
  signedFiles(
    {
      '.claude-plugin/plugin.json': JSON.stringify({ name: 'kit', version }),
      'skills/notes/SKILL.md': SKILL['SKILL.md'],
    },
    key,
  );

let user: ReturnType<typeof becomeNewUser>;
beforeEach(() => {
  user = becomeNewUser();
  expect(skillwax(['hook', 'install']).status).toBe(0);
});

const use = (tool, { args = [], ...options } = {}) =>
  session('Tidy my notes.', [tool, 'Done.'], {
    cwd: user.project,
    args: ['--allowed-tools', 'Skill', ...args],
    ...options,
  });
const call = (skill: string, options = {}) => use(toolCall('Skill', { skill }), options);
const edit = (folder: string) => appendFileSync(join(folder, 'SKILL.md'), 'Then sort them.\n');
const outcomeOf = ({ sent }) => ({ isLoaded: sent.includes(BODY), isStopped: sent.includes(STOPPED) });
const LOADED = { isLoaded: true, isStopped: false };
const WITHHELD = { isLoaded: false, isStopped: true };
const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.invalid', ...args], { cwd, stdio: 'pipe' });

async function expectGuarded(folder: string, run: () => Promise<{ sent: string }>) {
  expect(outcomeOf(await run())).toEqual(LOADED);
  edit(folder);
  expect(outcomeOf(await run())).toEqual(WITHHELD);
}

function changeHooks(change: (hooks: object) => void) {
  const file = join(user.home, '.claude/settings.json');
  const settings = JSON.parse(readFileSync(file, 'utf8'));
  change(settings.hooks);
  writeFileSync(file, JSON.stringify(settings));
}

describe("a user's skill", () => {
  beforeEach(() => void writeFiles(user.notes, SKILL));

  it('loads until it has changed', () => expectGuarded(user.notes, () => call('notes')));

  it('is stopped before any request when its name is typed', async () => {
    edit(user.notes);
    const { requests, events } = await session('/notes', ['Done.'], { cwd: user.project });
    expect(requests).toEqual([]);
    expect(JSON.stringify(events)).toContain(STOPPED);
  });

  it('is withheld when the hook times out', async () => {
    changeHooks((hooks) => Object.assign(hooks.PreToolUse[0].hooks[0], { command: 'sleep 9', timeout: 1 }));
    const { sent } = await call('notes');
    expect([sent.includes(BODY), sent.includes('timed out')]).toEqual([false, true]);
  });
});

describe("a project's skill", () => {
  const folder = () => join(user.project, '.claude/skills/notes');

  it('is checked in the main checkout of a worktree', async () => {
    git(user.project, 'init');
    git(user.project, 'commit', '--allow-empty', '-m', 'Start');
    git(user.project, 'worktree', 'add', '../tree');
    await expectGuarded(writeFiles(folder(), SKILL), () => call('notes', { cwd: join(user.home, 'tree') }));
  });

  it("escapes a user's hook under --setting-sources project, unless --settings names the file", async () => {
    edit(writeFiles(folder(), SKILL));
    const args = ['--setting-sources', 'project'];
    expect(outcomeOf(await call('notes', { args }))).toEqual(LOADED);
    args.push('--settings', join(user.home, '.claude/settings.json'));
    expect(outcomeOf(await call('notes', { args }))).toEqual(WITHHELD);
  });
});

describe("a subagent's preloaded skill", () => {
  const start = () => use(toolCall('Agent', { subagent_type: 'helper', description: 'Tidy', prompt: 'Tidy.' }));
  beforeEach(() => {
    writeFiles(user.notes, SKILL);
    writeFiles(user.home, {
      '.claude/agents/helper.md': '---\nname: helper\ndescription: Helps.\nskills: [notes]\n---\nHelp.\n',
    });
  });

  it('is checked as the model starts the subagent', () => expectGuarded(user.notes, start));

  it('is checked as another skill forks into the subagent', () => {
    const extra = 'context: fork\nagent: helper\nbackground: false\n';
    writeFiles(join(user.skills, 'outer'), { 'SKILL.md': skillMd('Tidy.\n', { name: 'outer', extra }) });
    return expectGuarded(user.notes, () => call('outer'));
  });

  it('has its commands refused even when the start of the subagent went unseen', async () => {
    changeHooks((hooks) => delete hooks.PreToolUse);
    appendFileSync(join(user.notes, 'SKILL.md'), '!`echo ran`\n');
    expect((await start()).sent.includes(`[not run: blocked by hook: ${STOPPED}`)).toBe(true);
  });
});

describe('a signed plugin', () => {
  const source = () => join(user.home, 'market/kit');
  const cached = (home: string) => join(user.home, home, 'cache/market/kit/1.0.0');
  const succeed = async (args, env = {}) => expect(await claude(args, { env })).toMatchObject({ status: 0 });

  function publish(version: string) {
    writeFiles(source(), plugin(version));
    for (const args of [['init'], ['add', '-A'], ['commit', '-m', version]]) git(source(), ...args);
  }

  /** By address it is copied into the cache. By path it is loaded from where it is. */
  async function install(by: 'address' | 'path', env = {}) {
    publish('1.0.0');
    const entry = {
      name: 'kit',
      source: by === 'path' ? './kit' : { source: 'url', url: pathToFileURL(source()).href },
    };
    const listing = JSON.stringify({ name: 'market', owner: { name: 'Example' }, plugins: [entry] });
    const market = writeFiles(join(user.home, 'market'), { '.claude-plugin/marketplace.json': listing });
    await succeed(['plugin', 'marketplace', 'add', market], env);
    await succeed(['plugin', 'install', 'kit@market'], env);
  }

  it('loads while it is marked as in use, and passes an audit once an update has marked it as replaced', async () => {
    await install('address');
    const folder = cached('.claude/plugins');
    let markers = [];
    const script = (_request, index) => {
      markers = readdirSync(join(folder, '.in_use'));
      return index === 0 ? toolCall('Skill', { skill: 'kit:notes' }) : 'Done.';
    };
    const run = await session('Tidy.', script, { cwd: user.project, args: ['--allowed-tools', 'Skill'] });
    expect([outcomeOf(run), markers.length]).toEqual([LOADED, 1]);

    publish('1.1.0');
    await succeed(['plugin', 'update', 'kit@market']);
    expect(existsSync(join(folder, '.orphaned_at'))).toBe(true);
    const audit = skillwax(['audit', '--key', key.pubFile], { cwd: user.project });
    expect(audit).toMatchObject({ status: 0, stdout: expect.stringContaining('1.0.0') });
  });

  it('is checked in the folder of a local marketplace', async () => {
    await install('path');
    await expectGuarded(join(source(), 'skills/notes'), () => call('kit:notes'));
  });

  it.each(['CLAUDE_CODE_PLUGIN_CACHE_DIR', 'CLAUDE_CODE_PLUGIN_SEED_DIR'])('is checked under %s', async (variable) => {
    const moved = join(user.home, 'moved');
    await install('address', { CLAUDE_CODE_PLUGIN_CACHE_DIR: moved });
    rmSync(join(user.home, '.claude/plugins'), { recursive: true, force: true });
    await expectGuarded(join(cached('moved'), 'skills/notes'), () => call('kit:notes', { env: { [variable]: moved } }));
  });
});
