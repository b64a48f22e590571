import { join } from 'node:path';
import { BundleLoader } from '../code-cache.ts';

new BundleLoader(__dirname, require).load(join(__dirname, 'scan-worker.js'));
