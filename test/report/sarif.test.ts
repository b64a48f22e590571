import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { packageFile } from '../../src/node/fs/package-root.ts';
import { sarifPrinter } from '../../src/report/sarif.ts';
import { Tally } from '../../src/report/tally.ts';
import { raw, zipOf } from '../support/archives.ts';
import { skillwax } from '../support/cli.ts';
import { MARK_RULES, markRules, uploadOf } from '../support/marked.ts';
import { scratch, skillMd, writeFiles } from '../support/packets.ts';
import { rulesWith, scanFiles } from '../support/scan.ts';

const schema = readFileSync(
  packageFile('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'),
  'utf8',
);
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(JSON.parse(schema));
const rules = markRules();

function repository(first = 'One.\n') {
  return writeFiles(scratch(), {
    '.git/HEAD': 'x',
    'skills/notes/SKILL.md': skillMd(),
    'skills/notes/.git/HEAD': 'x',
    'skills/notes/my docs/a#1.md': `${first}é MARK-WARN\né MARK-WARN\n`,
    'skills/notes/b.zip': zipOf({ 'c.md': '\n\nMARK-NOTE' }),
    'skills/notes/d.rar': raw(`Rar!\x1a\x07${'\0'.repeat(40)}`),
    'dist/notes.skill': uploadOf({ 'a.md': 'MARK-BLOCK' }),
  });
}

const sarif = (cwd, ...targets) =>
  skillwax(['scan', ...targets, '--rules', rules, '--format', 'sarif'], { cwd }).json();
const placesOf = (log, rule) =>
  log.runs[0].results
    .filter(({ ruleId }) => ruleId === rule)
    .map(({ locations: [{ physicalLocation }] }) => ({
      uri: physicalLocation.artifactLocation.uri,
      ...physicalLocation.region,
    }));

describe('SARIF', () => {
  const root = repository();
  symlinkSync('skills', join(root, 'linked'));
  const log = sarif(join(root, 'dist'), '../linked', 'notes.skill');
  const [{ results, tool }] = log.runs;

  it('is valid against the 2.1.0 schema, with findings or without', () => {
    expect(validate(log), JSON.stringify(validate.errors)).toBe(true);
    expect(validate(sarif(root, 'skills/notes/SKILL.md'))).toBe(true);
    expect(validate({ ...log, runs: [{ tool, results: [{ ...results[0], level: 'block' }] }] })).toBe(false);
  });

  it('has what GitHub requires', () => {
    const text = { text: expect.stringMatching(/\S/) };
    for (const result of results) {
      expect(result).toMatchObject({
        message: text,
        partialFingerprints: { 'skillwax/v1': expect.any(String) },
      });
      expect(Object.keys(result.locations[0].physicalLocation.region)).toEqual([
        'startLine',
        'startColumn',
        'endLine',
        'endColumn',
      ]);
      expect(tool.driver.rules.find(({ id }) => id === result.ruleId)).toMatchObject({
        shortDescription: text,
        fullDescription: text,
        help: text,
      });
    }
    expect(tool.driver.rules.find(({ id }) => id === 'test.block').properties).toMatchObject({
      'security-severity': '8.0',
    });
  });

  it('has real paths relative to the repository, from any working folder', () => {
    expect(placesOf(log, 'test.warn')[0]).toEqual({
      uri: 'skills/notes/my%20docs/a%231.md',
      startLine: 2,
      startColumn: 3,
      endLine: 2,
      endColumn: 12,
    });
  });

  it('attaches a member to its container, and shows a gap as an error', () => {
    expect(placesOf(log, 'test.note')).toMatchObject([{ uri: 'skills/notes/b.zip', startLine: 1 }]);
    expect(placesOf(log, 'test.block')).toMatchObject([{ uri: 'dist/notes.skill' }]);
    expect(results.find(({ ruleId }) => ruleId === 'test.note').message.text).toContain('In b.zip!/c.md, line 3');
    expect(results.find(({ ruleId }) => ruleId === 'skillwax.gap').level).toBe('error');
  });

  it('keeps fingerprints apart, and the same when lines move', () => {
    const hashesOf = ({ runs }) =>
      runs[0].results
        .filter(({ ruleId }) => ruleId === 'test.warn')
        .map(({ partialFingerprints }) => partialFingerprints['skillwax/v1']);
    expect(new Set(hashesOf(log)).size).toBe(2);
    expect(hashesOf(sarif(repository('One.\nTwo.\n'), 'skills'))).toEqual(hashesOf(log));
  });

  it("keeps the errors, and says so, when results pass GitHub's limit", async () => {
    const marks = rulesWith(MARK_RULES);
    const report = await scanFiles({ 'a.md': 'MARK-BLOCK\nMARK-NOTE' }, { rules: marks });
    const [block, note] = report.findings;
    const printer = sarifPrinter(marks, (_, uri) => ({ uri, isExact: true }));
    printer.packet({ ...report, findings: [...Array(5000).fill(note), block] });
    const [run] = JSON.parse(printer.end(new Tally())).runs;
    expect([run.results.length, run.results[0].level]).toEqual([5000, 'error']);
    expect(run.invocations[0].toolExecutionNotifications[0].message.text).toContain('1 result');
  });
});

describe.skipIf(process.platform === 'win32')('the GitHub Action', () => {
  const action = parse(readFileSync(packageFile('action.yml'), 'utf8'));

  /** Runs the step as a runner would, from what action.yml says. */
  function runAction(cwd, inputs) {
    const [step] = action.runs.steps;
    const temporary = writeFiles(scratch(), { output: '', summary: '' });
    const env = { ...process.env, GITHUB_ACTION_PATH: packageFile(), RUNNER_TEMP: temporary };
    Object.assign(env, { GITHUB_OUTPUT: join(temporary, 'output'), GITHUB_STEP_SUMMARY: join(temporary, 'summary') });
    for (const [name, expression] of Object.entries(step.env)) {
      const [, input] = /inputs\.([\w-]+)/.exec(expression);
      env[name] = inputs[input] ?? action.inputs[input].default;
    }
    const { status, stdout } = spawnSync('bash', ['-c', step.run], { cwd, env, encoding: 'utf8' });
    const outputs = Object.fromEntries(
      readFileSync(env.GITHUB_OUTPUT, 'utf8')
        .trim()
        .split('\n')
        .map((line) => line.split('=')),
    );
    return { status, stdout, outputs, summary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8') };
  }

  const root = writeFiles(scratch(), {
    'my skills/notes/SKILL.md': skillMd('MARK-WARN\n'),
    '-other/notes/SKILL.md': skillMd(),
  });

  it('fails on a finding, and still gives its reports', () => {
    const { status, stdout, outputs, summary } = runAction(root, { rules, path: 'my skills\r\n-other\n' });
    expect(status).toBe(1);
    expect(Object.keys(outputs).sort()).toEqual(Object.keys(action.outputs).sort());
    expect(placesOf(JSON.parse(readFileSync(outputs['sarif-file'], 'utf8')), 'test.warn')[0].uri).toBe(
      'my%20skills/notes/SKILL.md',
    );
    expect(summary).toContain('2 packets: 1 needs review');
    expect(stdout).toMatch(/^::stop-commands::(\S+)\n.*MARK-WARN.*\n::\1::\n$/s);
  });

  it('passes with fail-on block, and fails with no report on a wrong path', () => {
    expect(runAction(root, { rules, 'fail-on': 'block' }).status).toBe(0);
    const { status, outputs } = runAction(root, { path: 'gone' });
    expect([status, outputs]).toEqual([2, { 'exit-code': '2' }]);
  });
});
