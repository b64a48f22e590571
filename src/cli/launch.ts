#!/usr/bin/env node
import { join } from 'node:path';
import { BundleLoader } from '../node/code-cache.ts';
import { tuneV8 } from '../node/tune-v8.ts';

tuneV8();
/** The build asks it for the bytecode of what has run. */
export const loader = new BundleLoader(__dirname, require);
loader.load(join(__dirname, 'command.js'));
