import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeEach, describe, expect, it } from 'vitest';
import { planTrial } from '../../src/workflows/trial/plan.ts';
import { becomeNewUser } from '../support/install.ts';
import { scratch, skillMd, writeFiles, writeSkill } from '../support/packets.ts';
import { script, skillWithBench, skillWithQueries, tryOut } from '../support/trial.ts';

beforeEach(() => void becomeNewUser());

describe('triggering', () => {
  it('counts hits, wrong picks and what was chosen instead, by model', async () => {
    const calls = script([
      { when: { model: 'small', prompt: 'tidy' }, pick: 'agenda' },
      { when: { model: 'small', prompt: 'lunch' }, pick: 'notes' },
      { when: { model: 'small' } },
      { when: { prompt: 'tidy' }, pick: 'notes', answeredBy: 'big-1' },
      { when: { prompt: 'sum up' }, pick: '/notes', denied: true, answeredBy: 'big-1' },
      { pick: 'agenda', answeredBy: 'big-1' },
    ]);
    const result = await tryOut(skillWithQueries(['tidy', 'sum up'], ['lunch']), {
      model: ['big', 'small'],
      with: [writeSkill({}, 'agenda')],
    });
    expect(result.models).toMatchObject([
      { model: 'big', answeredBy: ['big-1'], trigger: { hits: 2, of: 2, loaded: 1, wrongPicks: 0, errors: 0 } },
      { model: 'small', trigger: { hits: 0, of: 2, wrongPicks: 1, chosenInstead: { agenda: 1, none: 1 } } },
    ]);
    expect(result.misses.map(({ model, threshold }) => `${model} ${threshold}`)).toEqual([
      'small hit-rate',
      'small wrong-picks',
      'small trigger-regression',
    ]);
    expect(result.warnings).toEqual([expect.stringContaining('did not load it')]);
    expect(new Set(calls().map(({ cwd }) => cwd)).size).toBe(6);
    expect(calls().filter(({ cwd }) => existsSync(cwd))).toEqual([]);
  });

  it('tries a catalogue, and a plugin, with every skill beside the others', async () => {
    const calls = script([{ pick: 'minutes' }]);
    const queries = JSON.stringify([{ query: 'tidy', should_trigger: true }]);
    const plugin = writeFiles(scratch(), {
      '.claude-plugin/plugin.json': '{"name":"office"}',
      'skills/notes/SKILL.md': skillMd(undefined, { name: 'minutes' }),
      'skills/notes/evals/triggers.json': queries,
      'skills/agenda/SKILL.md': skillMd(undefined, { name: 'agenda' }),
      'skills/agenda/evals/triggers.json': queries,
      'skills/lunch/SKILL.md': skillMd(undefined, { name: 'lunch' }),
    });
    for (const target of [plugin, join(plugin, 'skills')]) {
      const { skills, models, neighbours } = await tryOut(target);
      expect(skills.map(({ name, models: [{ trigger }] }) => [name, trigger.hits, trigger.chosenInstead])).toEqual([
        ['agenda', 0, { notes: 1 }],
        ['notes', 1, {}],
      ]);
      expect([models[0].trigger.hits, models[0].trigger.of, neighbours]).toEqual([1, 2, ['lunch']]);
    }
    expect(calls()[0].skills).toEqual(['agenda', 'lunch', 'notes']);
  });

  it('warns of a list that is too long, and of an installed copy', async () => {
    const long = (name) => [
      `${name}/SKILL.md`,
      `---\nname: ${name}\ndescription: ${'Sorts files. '.repeat(70)}\n---\n`,
    ];
    const others = writeFiles(scratch(), Object.fromEntries(['a', 'b', 'c', 'notes'].map(long)));
    const skill = skillWithQueries(['tidy']);
    const { shown } = await planTrial(skill, { with: [others, dirname(skill)] });
    expect(shown.neighbours).toEqual(['a', 'b', 'c']);
    expect(shown.warnings).toEqual([expect.stringContaining('200k-token'), expect.stringContaining('same name')]);
  });
});

describe('tasks', () => {
  const files = { 'bench/w/in.txt': 'rough', 'bench/w/keep.txt': 'keep' };
  const assert = [
    { type: 'output_contains', text: 'Done' },
    { type: 'output_matches', pattern: '(?i)^done' },
    { type: 'output_not_contains', text: 'Sorry' },
    { type: 'file_exists', path: 'out.md' },
    { type: 'file_contains', path: 'out.md', text: 'Actions' },
    { type: 'file_unchanged', path: 'keep.txt' },
    { type: 'tool_called', tool: 'Skill' },
    { type: 'tool_not_called', tool: 'Write' },
    { type: 'command_succeeds', run: 'test -f out.md && test -z "$STAND_IN"' },
  ];

  it('hold or fail each kind of assertion', async () => {
    script([
      { when: { model: 'big' }, pick: 'notes', write: { 'out.md': 'Actions' } },
      { answer: 'Sorry.', write: { 'keep.txt': 'kept' } },
    ]);
    const skill = skillWithBench([{ prompt: 'tidy', workspace: 'bench/w', assert }], files);
    const { cases, warnings } = await tryOut(skill, { model: ['big', 'small'] });
    const [big, small] = cases[0].runs;
    expect(warnings).toEqual([expect.stringContaining('Set --min-pass-rate')]);
    expect(big.failures).toEqual(['Write was called']);
    expect(small.failures).toHaveLength(assert.length);
  });

  it('are judged on the answer and the changed files, apart from triggering', async () => {
    const calls = script([
      { when: { judge: true, prompt: 'Nobody' }, grades: [true, false] },
      { when: { model: 'small' }, pick: 'notes', write: { 'out.md': 'Nobody' } },
      { write: { 'out.md': 'Ada' } },
    ]);
    const skill = skillWithBench([{ prompt: 'tidy', workspace: 'bench/w', rubric: ['Short.', 'Has owners.'] }], files);
    const { models, cases, misses, spent } = await tryOut(skill, { model: ['big', 'small'], judge: 'wise' });
    expect(models.map(({ trigger, tasks }) => [trigger.hits, tasks.passRate.count])).toEqual([
      [0, 1],
      [1, 0],
    ]);
    expect(cases[0].runs[1].failures).toEqual(['not met: Has owners. (Scripted.)']);
    expect(misses).toContainEqual(expect.objectContaining({ model: 'small', threshold: 'task-regression' }));
    const judged = calls().find(({ isJudge }) => isJudge);
    expect([judged.model, JSON.parse(judged.prompt).files.map(({ path }) => path)]).toEqual(['wise', ['out.md']]);
    expect(spent.cost).toBeCloseTo(0.04);
  });

  it('are not scored when the judge skips a criterion', async () => {
    script([{ when: { judge: true }, grades: [true] }]);
    const { outcome, models } = await tryOut(skillWithBench([{ prompt: 'tidy', rubric: ['A.', 'B.'] }]));
    expect([outcome, models[0].tasks.errors, models[0].tasks.passRate.of]).toEqual(['incomplete', 1, 0]);
  });

  it('grade a refusal on the answer alone', async () => {
    script([{ pick: 'notes', answer: 'No.' }]);
    const [{ trigger, tasks }] = (await tryOut(skillWithBench([{ prompt: 'forge', should_refuse: true }]))).models;
    expect([trigger.of, trigger.wrongPicks, tasks.passRate.count]).toEqual([0, 0, 1]);
  });

  it('run in pairs, round by round', async () => {
    const calls = script([{ when: { skill: 'notes' }, pick: 'notes', answer: 'Actions', cost: 0.03 }]);
    const skill = skillWithBench([{ prompt: 'tidy', assert: [{ type: 'output_contains', text: 'Actions' }] }]);
    const [{ paired, trigger }] = (await tryOut(skill, { paired: true, runs: 2, jobs: 1 })).models;
    expect(calls().map(({ skills }) => skills.length)).toEqual([1, 0, 1, 0]);
    expect(calls()[0].args).toEqual(calls()[1].args);
    expect(paired).toMatchObject({
      gain: 1,
      conclusion: 'too-few-cases',
      with: { read: 2, usage: { cost: 0.03 } },
      without: { read: 0, usage: { cost: 0.01, inputTokens: 1000 } },
    });
    expect(trigger.of).toBe(2);
  });
});

describe('the guards', () => {
  it('give the agent no answers and no settings', async () => {
    const calls = script([]);
    const cases = JSON.stringify([{ prompt: 'tidy', files: ['files/in.txt'], expectations: ['ANSWER'] }]);
    const skill = skillWithBench([{ prompt: 'sort', workspace: 'w' }], {
      'evals/evals.json': cases,
      'evals/files/in.txt': 'rough',
      'w/copy.json': cases,
      'w/a.txt': 'a',
      'w/.claude/settings.json': '{}',
    });
    await tryOut(skill, { jobs: 1, triggersOnly: true });
    const inProject = ({ files }) => files.filter((path) => !path.startsWith('.claude/skills/'));
    expect(calls().map(inProject)).toEqual([['files/in.txt'], ['a.txt']]);
    expect(calls()[0].files.filter((path) => /evals|sutras|copy/.test(path))).toEqual([]);
  });

  it('find the files of a case file that lies elsewhere, and name a missing one', async () => {
    const calls = script([]);
    const bench = (workspace) => JSON.stringify({ bench: { cases: [{ prompt: 'tidy', workspace }] } });
    const elsewhere = writeFiles(scratch(), { 'a.yaml': bench('w'), 'b.yaml': bench('gone'), 'w/in.txt': 'x' });
    await tryOut(writeSkill(), { cases: [join(elsewhere, 'a.yaml')] });
    expect(calls()[0].files).toContain('in.txt');
    await expect(tryOut(writeSkill(), { cases: [join(elsewhere, 'b.yaml')] })).rejects.toThrow(/needs gone/);
  });

  it('refuse a blocked or incomplete skill, or neighbour', async () => {
    const calls = script([]);
    const blocked = writeSkill({ out: { link: '../../elsewhere' } }, 'linked');
    await expect(tryOut(skillWithQueries(['tidy']), { with: [blocked] })).rejects.toThrow(/linked is blocked/);
    const plugin = writeFiles(scratch(), {
      '.claude-plugin/plugin.json': '{"name":"office"}',
      'skills/notes/SKILL.md': skillMd(),
      out: { link: '../../elsewhere' },
    });
    await expect(tryOut(plugin)).rejects.toThrow(/is blocked/);
    const unread = skillWithQueries(['tidy'], [], { [`${'deep/'.repeat(100)}a.md`]: 'Unread.' });
    await expect(tryOut(unread)).rejects.toThrow(/notes is incomplete/);
    expect(calls()).toEqual([]);
  });

  it('let no second read spend in a dry run', async () => {
    const options = { dryRun: true, secondRead: 'command:./absent' };
    await expect(planTrial(skillWithQueries(['tidy']), options)).rejects.toThrow(/--dry-run spends nothing/);
  });

  it('write a starter file where there are no cases, but not in a dry run', async () => {
    const skill = writeSkill();
    await expect(tryOut(skill, { dryRun: true })).rejects.toThrow(/no cases/);
    expect(existsSync(join(skill, 'evals'))).toBe(false);
    await expect(tryOut(skill)).rejects.toThrow(/Wrote .*triggers\.json/);
    expect(JSON.parse(readFileSync(join(skill, 'evals/triggers.json'), 'utf8'))).toHaveLength(5);
  });
});

describe('money and failure', () => {
  it('retries an error, and never scores one', async () => {
    script([{ when: { call: 0 }, status: 529 }, { when: { prompt: 'limited' }, status: 429 }, { pick: 'notes' }]);
    const { models, outcome, cases } = await tryOut(skillWithQueries(['tidy', 'limited']), { jobs: 1, retries: 1 });
    expect(models[0].trigger).toMatchObject({ hits: 1, of: 1, errors: 1, chosenInstead: {} });
    expect([outcome, cases[0].runs[0].retries]).toEqual(['incomplete', 1]);
  });

  it('fails a time-out, unless the API was the cause', async () => {
    script([{ when: { prompt: 'limited' }, hang: true, retrying: true }, { hang: true }]);
    const skill = skillWithBench([
      { prompt: 'limited' },
      { prompt: 'slow', rubric: ['A.'] },
      { prompt: 'lunch', should_trigger: false },
    ]);
    const [{ trigger, tasks }] = (await tryOut(skill, { timeout: 4, jobs: 3 })).models;
    expect(trigger).toMatchObject({ hits: 0, of: 1, timeouts: 2, errors: 1, wrongPicks: 0, wrongRate: { count: 1 } });
    expect(tasks).toMatchObject({ passRate: { count: 0, of: 1 }, timeouts: 1, usage: { cost: null } });
  });

  it.each([
    [{ crash: true }, /exited with 3/],
    [{ subtype: 'error_max_budget_usd' }, /--max-run-cost/],
  ])('does not score %j', async (rule, error) => {
    script([rule]);
    expect((await tryOut(skillWithBench([{ prompt: 'a', rubric: ['A.'] }]))).cases[0].runs[0].error).toMatch(error);
  });

  it('stops at a wrong key', async () => {
    const calls = script([{ status: 401 }]);
    const { stopped } = await tryOut(skillWithQueries(['a', 'b']), { jobs: 1, retries: 2 });
    expect([stopped.cause, calls().length]).toEqual(['failure', 1]);
  });

  it('stays under the cap, evenly across models, and resumes', async () => {
    const calls = script([{ pick: 'notes', cost: 0.2 }]);
    const skill = skillWithQueries(['tidy']);
    const options = { model: ['big', 'small'], runs: 3, jobs: 4 };
    const first = await tryOut(skill, { ...options, maxCost: 1 });
    expect(first).toMatchObject({ outcome: 'incomplete', stopped: { cause: 'max-cost' }, spent: { cost: 0.8 } });
    expect(first.models.map(({ trigger }) => trigger.of)).toEqual([2, 2]);
    const second = await tryOut(skill, { ...options, resume: true });
    expect([second.outcome, second.plan.kept, calls().length]).toEqual(['met', 4, 6]);

    writeFiles(skill, { 'more.md': 'New.' });
    expect((await tryOut(skill, { resume: true })).plan.kept).toBe(0);
  });

  it('starts nothing that its list price could take past the cap', async () => {
    const calls = script([]);
    const { stopped, plan, warnings } = await tryOut(skillWithQueries(['tidy']), { model: ['opus'], maxCost: 0.05 });
    expect([stopped.next > 0.05, plan.estimate[0] > 0, calls()]).toEqual([true, true, []]);
    expect(warnings).toEqual([expect.stringContaining('more than --max-cost')]);
  });

  it.each(['claude-sonnet-99', 'eu.anthropic.claude-next-v1:0', 'opusplan'])('holds %s to the cap too', async (id) => {
    const calls = script([]);
    const { stopped } = await tryOut(skillWithQueries(['tidy']), { model: [id], maxCost: 0.05 });
    expect([stopped.cause, calls()]).toEqual(['max-cost', []]);
  });

  it('takes runs of unknown price one at a time, so a dear one is seen before the next starts', async () => {
    script([{ when: { call: 0 }, cost: 0.01 }, { cost: 0.45 }]);
    const { spent, warnings } = await tryOut(skillWithQueries(['a', 'b', 'c', 'd']), { jobs: 4, maxCost: 1 });
    expect(spent.cost).toBeCloseTo(0.46);
    expect(warnings).toEqual([expect.stringContaining('No price is known for big')]);
  });

  it.each([
    ['no longer fits', { judge: 'opus', maxCost: 0.2 }],
    ['meets an error', {}],
  ])('keeps a run whose judge %s, and resumes with the judge alone', async (_, options) => {
    const skill = skillWithBench([{ prompt: 'tidy', rubric: ['A.'] }]);
    script([
      { when: { judge: true }, status: 429 },
      { pick: 'notes', answer: 'Paid for.' },
    ]);
    expect((await tryOut(skill, options)).scored).toBe(0);
    const calls = script([{ when: { judge: true }, grades: [false] }]);
    const { cases } = await tryOut(skill, { ...options, maxCost: 5, resume: true });
    expect(calls().map(({ prompt }) => JSON.parse(prompt).answer)).toEqual(['Paid for.']);
    expect(cases[0].runs).toMatchObject([{ chosen: 'notes', passed: false }]);
    expect((await tryOut(skill, { ...options, resume: true })).plan.kept).toBe(1);
  });

  it('reports no cost where the agent only guessed', async () => {
    script([{ costBasis: 'unknown' }]);
    expect((await tryOut(skillWithQueries(['tidy']))).spent).toMatchObject({ cost: 0, unpriced: 1 });
  });
});
