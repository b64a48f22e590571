#!/usr/bin/env node
const args = process.argv.slice(2);
// The load hook runs at every use of a skill, so it starts without the argument parser.
if (args.join('\0') === 'hook\0claude-code') import('./load-hook.ts').then(({ runLoadHook }) => runLoadHook());
else import('./main.ts').then(({ runCommand }) => runCommand(args));

export {};
