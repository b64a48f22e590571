import { rmSync } from 'node:fs';
import { bundleNode } from './build/bundle.ts';

rmSync('dist', { recursive: true, force: true });
await bundleNode();
