// Lets `npm start` and `npm test` work in a fresh clone. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const INPUTS = ['src', 'patterns', 'allowlists', 'scripts', 'package.json'];
const LAST_OUTPUT = 'dist/self-allowlist.json';

function newestChange(path) {
  const stats = statSync(path);
  const children = stats.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats.mtimeMs, ...children.map((name) => newestChange(join(path, name))));
}

function npm(...args) {
  // npm's own output goes to stderr, which keeps stdout for the command's result.
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 2);
}

if (!existsSync('node_modules/.package-lock.json') || !existsSync('node_modules/tsx')) npm('ci', '--include=dev');
if (!existsSync(LAST_OUTPUT) || Math.max(...INPUTS.map(newestChange)) > statSync(LAST_OUTPUT).mtimeMs) {
  npm('run', 'build');
}
