// Runs before every test file, so that no test can touch the real user's agent folders, settings or trust store.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'skillwax-test-')));
for (const name of Object.keys(process.env)) {
  if (
    /^(ANTHROPIC|OPENAI|CLAUDE|CODEX|OPENCLAW|OPENCODE|XDG_|SKILLWAX_|FORCE_COLOR|NO_COLOR|SOURCE_DATE_EPOCH|APPDATA|GITHUB_)/.test(
      name,
    )
  ) {
    delete process.env[name];
  }
}
process.env.HOME = mkdtempSync(join(root, 'home-'));
process.env.USERPROFILE = process.env.HOME;
process.env.SKILLWAX_HOME = join(process.env.HOME, 'skillwax');
process.env.TEST_SCRATCH = root;

afterAll(() => {
  // The next file may run in this same process.
  vi.unstubAllEnvs();
  rmSync(root, { recursive: true, force: true });
});
