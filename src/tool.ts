import manifest from '../package.json' with { type: 'json' };
import type { Tool } from './model.ts';

export const TOOL: Tool = { name: 'skillwax', version: manifest.version };
