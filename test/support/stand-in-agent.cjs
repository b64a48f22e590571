#!/usr/bin/env node
// Prints what `claude -p --output-format stream-json` would, following the rules in the file that STAND_IN names.
const { spawn } = require('node:child_process');
const fs = require('node:fs');

const args = process.argv.slice(2);
const flag = (name) => (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
const model = flag('--model');
const prompt = fs.readFileSync(0, 'utf8');
const files = fs.readdirSync('.', { recursive: true }).filter((path) => fs.statSync(path).isFile());
const skills = fs.existsSync('.claude/skills') ? fs.readdirSync('.claude/skills') : [];
const isJudge = Boolean(flag('--json-schema'));
const log = `${process.env.STAND_IN}.log`;
const calls = fs.readFileSync(log, 'utf8').split('\n').length - 1;

const rule =
  JSON.parse(fs.readFileSync(process.env.STAND_IN, 'utf8')).find(
    ({ when = {} }) =>
      prompt.includes(when.prompt ?? '') &&
      (when.model ?? model) === model &&
      (!when.skill || skills.includes(when.skill)) &&
      Boolean(when.judge) === isJudge &&
      (when.call ?? calls) === calls,
  ) ?? {};
// In a group of its own, like a command of the Bash tool.
const child =
  rule.hang && spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60000)'], { stdio: 'ignore', detached: true });
const pids = [process.pid, child?.pid ?? []].flat();
fs.appendFileSync(
  log,
  `${JSON.stringify({ args, model, prompt, files, skills, isJudge, pids, cwd: process.cwd() })}\n`,
);

const emit = (event) => fs.writeSync(1, `${JSON.stringify(event)}\n`);
const answeredBy = rule.answeredBy ?? model;
function call(id, name, input, is_error) {
  emit({ type: 'assistant', message: { model: answeredBy, content: [{ type: 'tool_use', id, name, input }] } });
  emit({ type: 'user', message: { content: [{ type: 'tool_result', tool_use_id: id, is_error }] } });
}

emit({ type: 'system', subtype: 'init', model, skills, claude_code_version: '0.0.1' });
if (rule.retrying) emit({ type: 'system', subtype: 'api_retry', error: 'rate_limit' });
if (rule.pick) call('pick', 'Skill', { skill: rule.pick }, rule.denied);
for (const [path, content] of Object.entries(rule.write ?? {})) {
  fs.writeFileSync(path, content);
  call(path, 'Write', { file_path: path, content });
}

if (rule.crash) process.exitCode = 3;
else if (rule.status) {
  const result = `API Error: ${rule.status}`;
  emit({
    type: 'result',
    subtype: 'success',
    is_error: true,
    api_error_status: rule.status,
    result,
    total_cost_usd: 0,
  });
  process.exitCode = 1;
} else if (!rule.hang) {
  const subtype = rule.subtype ?? (rule.pick && flag('--max-turns') === '1' ? 'error_max_turns' : 'success');
  const grades = () => rule.grades ?? JSON.parse(prompt).criteria.map(() => true);
  emit({
    type: 'result',
    subtype,
    is_error: subtype !== 'success',
    result: rule.answer ?? 'Done.',
    structured_output: isJudge ? { criteria: grades().map((met) => ({ met, why: 'Scripted.' })) } : undefined,
    total_cost_usd: rule.cost ?? 0.01,
    modelUsage: { [answeredBy]: { inputTokens: 1000, outputTokens: 100, costBasis: rule.costBasis } },
  });
  process.exitCode = subtype === 'success' ? 0 : 1;
}
