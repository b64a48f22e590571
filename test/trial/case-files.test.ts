import { expect, it } from 'vitest';
import { readCaseFile, starterFile } from '../../src/trial/case-files/index.ts';
import { compilePattern } from '../../src/trial/cases.ts';
import { settingsOf } from '../../src/trial/settings.ts';

const read = (content, name = 'cases.json') =>
  readCaseFile(name, Buffer.from(typeof content === 'string' || content.buffer ? content : JSON.stringify(content)), [
    'acme-notes',
  ]);

const BENCH = `version: 1.0.0
bench:
  models: [small, big@high]
  baseline: big@high
  runs: "5"
  max_cost: 2.50
  allowed_tools: ["Bash(make *)"]
  cases:
    - name: tidy
      prompt: Tidy the notes.
      workspace: .\\bench\\tidy\\
      assert:
        - { type: file_contains, path: out.md, text: 2026 }
        - { type: command_succeeds, run: make check }
      rubric: Each action has an owner.
    - prompt: Plan a lunch.
      should_trigger: no
    - prompt: Forge the minutes.
      should_refuse: true
`;

it("reads sutras' bench", () => {
  const { cases, settings } = read(BENCH, 'sutras.yaml');
  expect(cases).toMatchObject([
    {
      name: 'tidy',
      shouldTrigger: true,
      workspace: 'bench/tidy',
      assertions: [{ text: '2026' }, { run: 'make check' }],
      rubric: ['Each action has an owner.'],
      allowedTools: ['Bash(make *)'],
    },
    { name: 'case-2', shouldTrigger: false, rubric: [] },
    { shouldTrigger: null, rubric: [expect.stringContaining('declines')] },
  ]);
  expect(settingsOf({}, [settings])).toMatchObject({
    models: ['small', 'big@high'],
    baseline: 'big@high',
    runs: 5,
    maxCost: 2.5,
  });
  expect(settingsOf({ model: ['a,b'], runs: 1 }, [settings])).toMatchObject({
    models: ['a', 'b'],
    baseline: 'a',
    runs: 1,
  });
});

it("reads skill-creator's two formats", () => {
  expect(read([{ query: 'Tidy.', should_trigger: false }]).cases).toMatchObject([
    { prompt: 'Tidy.', shouldTrigger: false },
  ]);
  const one = { id: 0, prompt: 'Tidy.', expected_output: 'A list.', files: ['evals/a.txt'], expectations: ['Short.'] };
  expect(read({ skill_name: 'x', evals: [one] }).cases).toMatchObject([
    { name: '0', shouldTrigger: true, files: ['evals/a.txt'], rubric: [expect.stringContaining('A list.'), 'Short.'] },
  ]);
});

it("reads NVIDIA's evals in each shape", () => {
  const assertions = [
    { name: 'n', text: 'Short.' },
    { text: 't', type: 'not_contains_pattern', pattern: 'x+' },
  ];
  const one = { id: 'a', question: 'Tidy.', ground_truth: null, expected_behavior: ['Asks.'], assertions };
  for (const file of [[one], { evals: [one] }, { cases: [one] }, one]) {
    expect(read(file).cases).toMatchObject([
      { rubric: ['Short.', 'Asks.'], assertions: [{ type: 'output_not_matches', pattern: 'x+' }] },
    ]);
  }
});

it.each([
  [{ expected_skill: 'acme-notes' }, true],
  [{ expected_skill: 'notes' }, true],
  [{ expected_skill: null }, false],
  [{ expected_skill: 'agenda' }, false],
  [{ expected_skill: 'agenda', acceptable_skills: ['acme-notes'] }, null],
  [{ expected_skill: 'acme-notes', should_trigger: false }, false],
  [{ expected_skill: null, should_refuse: true }, null],
  [{ question: '/acme-notes now', ground_truth: 'A list.' }, null],
  [{ question: '/tmp/notes.txt needs tidying' }, true],
])('takes %j to mean %s for triggering', (fields, expected) => {
  expect(read([{ question: 'Tidy.', ...fields }]).cases[0].shouldTrigger).toBe(expected);
});

it('reads a file as editors save it', () => {
  const typed = '[\r\n\t{"query": "Café", // a note\r\n\t"should_trigger": "False"},\r\n]\r\n';
  for (const bytes of [Buffer.from(`\ufeff${typed}`), Buffer.from(`\ufeff${typed}`, 'utf16le')]) {
    expect(read(bytes).cases).toMatchObject([{ prompt: 'Café', shouldTrigger: false }]);
  }
});

it.each([
  [BENCH.replace('should_trigger', 'should_triger'), /:17: unknown key .*should_triger/],
  [BENCH.replace('trigger: no', 'trigger:'), /:17: .*true or false/],
  [BENCH.replace('file_contains', 'file_has'), /:13: .*file_has/],
  [BENCH.replace('out.md', '../out.md'), /:13: .*inside the folder/],
  [BENCH.replace('[small,', '[--bare,'), /:3: .*model's id/],
  [BENCH.replace('Plan a lunch.', '/notes'), /:16: .*cannot test triggering/],
  ['[{"query": "Tidy."}]', /lacks should_trigger/],
  ['[{"question": "a", "assertions": [{"type": "contains_pattern", "pattern": "("}]}]', /not a regular expression/],
  ['cases:\n  - prompt: Tidy.\n    assert: []\n', /:2: .*belongs under "bench:"/],
  ['{"tests": []}', /holds no cases/],
  [starterFile('notes'), /:3: .*placeholder/],
])('names the line and cause of fault %#', (content, message) => {
  expect(() => read(content, 'cases.yaml')).toThrow(message);
});

it("reads Python's patterns", () => {
  expect(compilePattern('(?i)\\A(?P<word>done)\\Z').test('DONE')).toBe(true);
  expect(compilePattern('(?m)\\Adone').test('not\ndone')).toBe(false);
});
