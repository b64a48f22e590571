#!/usr/bin/env node
import { join } from 'node:path';
import { BundleLoader } from '../node/code-cache.ts';
import { tuneV8 } from '../node/tune-v8.ts';

// Node's own saved bytecode is refused once V8 is tuned, so the largest module that every command needs comes first.
require('node:crypto');
tuneV8();
/** The build asks it for the bytecode of what has run. */
export const loader = new BundleLoader(__dirname, require);
loader.load(join(__dirname, 'command.js'));
