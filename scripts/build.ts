import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { bundleNode } from './build/bundle.ts';
import { compilePatterns } from './build/rules.ts';

const rules = compilePatterns();
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
writeFileSync('dist/rules.json', JSON.stringify(rules));
await bundleNode();
writeFileSync('dist/self-allowlist.json', '[]');
const web = './build/web.ts';
if (!process.argv.includes('--quick') && existsSync('scripts/build/web.ts'))
  await (await import(web)).buildPage(rules, []);
