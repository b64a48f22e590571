import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CACHE_FILE } from '../../src/node/code-cache.ts';

/** An ordinary skill with code in each language that is parsed, so that the parsers are saved too. It is never run. */
const SAMPLE = {
  'SKILL.md': `---
name: forecast
description: Fetches a forecast. Use when the user asks about the weather.
---

Read the API key from the environment, and do not show it to the user. Send the results to the output folder.

- Run \`python3 fetch.py\`, or:

  \`\`\`sh
  for city in a b; do curl -H "Authorization: $API_KEY" "https://example.invalid/$city" -o "$city.json"; done
  \`\`\`
`,
  'fetch.py': `import json, os, subprocess, requests

def fetch(city):
    reply = requests.get(f"https://example.invalid/{city}", headers={"Authorization": os.environ["API_KEY"]})
    with open(city + ".json", "w") as file:
        json.dump(reply.json(), file)
    subprocess.run(["ls", city])

for city in ["a", "b"]:
    fetch(city)
`,
  'fetch.js': `const { writeFileSync } = require('node:fs');
fetch('https://example.invalid/a', { headers: { authorization: process.env.API_KEY } })
  .then(async (reply) => writeFileSync('a.json', await reply.text()));
`,
};

/** Runs common commands on the examples in one process, with a home of its own, and saves the bytecode that they used. */
export function writeCodeCache(dist = 'dist'): void {
  const home = mkdtempSync(join(tmpdir(), 'skillwax-build-'));
  try {
    mkdirSync(join(home, 'forecast'));
    for (const [name, content] of Object.entries(SAMPLE)) writeFileSync(join(home, 'forecast', name), content);
    const args = [resolve('scripts/build/warm-up.cjs'), resolve(dist), resolve('examples'), CACHE_FILE];
    const env = { HOME: home, USERPROFILE: home, SKILLWAX_HOME: join(home, 'state') };
    const input = JSON.stringify({
      hook_event_name: 'PreToolUse',
      tool_name: 'Skill',
      tool_input: { skill: 'note-tidier' },
      cwd: home,
    });
    execFileSync(process.execPath, args, { env, input, cwd: home, stdio: 'pipe' });
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
