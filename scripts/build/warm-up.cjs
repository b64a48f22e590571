// Plain JavaScript, because V8 takes bytecode only from a process with the same flags, and tsx sets some.
const { once } = require('node:events');
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');

const [dist, examples, cacheFile] = process.argv.slice(2);
const skill = join(examples, 'note-tidier');
const COMMANDS = [
  ['scan', skill],
  ['scan', 'forecast'],
  ['scan', examples, '--format', 'json'],
  ['index', skill, '--out', 'known.index'],
  ['scan', examples, '--known', 'known.index'],
  ['verify', skill],
  ['install', skill, '--agent', 'claude-code', '--allow-unsigned', '--accept-warnings'],
  ['hook', 'claude-code'],
];

async function warmUp() {
  let loader;
  for (const args of COMMANDS) {
    process.argv.splice(2, Number.POSITIVE_INFINITY, ...args);
    const command = join(dist, 'command.js');
    delete require.cache[command];
    if (loader) loader.load(command);
    else ({ loader } = require(join(dist, 'cli.js')));
    // Node reports an empty event loop only after it has had something in it.
    setImmediate(() => {});
    await once(process, 'beforeExit');
    if (process.exitCode === 2) throw new Error(`skillwax ${args.join(' ')} failed`);
    process.exitCode = 0;
  }
  writeFileSync(join(dist, cacheFile), loader.save());
}

warmUp();
