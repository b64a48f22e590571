/** Under the list of commands. */
export const HOUSE_WORDS = `
A packet is one skill or plugin, as a folder or an archive. Its fingerprint
stands for its exact files. A screener is a marketplace that signs its scans.

To begin, run one of these:
  skillwax scan FOLDER        before you use someone's skill
  skillwax check FOLDER       before you share your own
  skillwax audit              for the skills that you already have`;

/** The usual calls of each command, for the foot of its help. */
export const EXAMPLES: Record<string, readonly string[]> = {
  scan: ['notes.skill', 'skills/ --format html --output report.html'],
  fingerprint: ['notes.skill'],
  verify: ['notes.skill --expect FINGERPRINT', 'notes.skill --key studio.pub'],
  diff: ['old.skill new.skill', 'skills/ --since HEAD~1'],
  rules: ['explain script.download-run'],
  install: ['notes.skill --agent claude-code --key studio.pub', '--lock skillwax.lock'],
  update: ['--dry-run', 'notes'],
  remove: ['notes'],
  trust: ['add studio.identity.json', 'update'],
  audit: ['--lock skillwax.lock'],
  approve: ['~/.claude/skills/notes'],
  hook: ['install'],
  check: ['notes --fix'],
  trial: ['notes --dry-run', 'notes --model sonnet --model haiku --max-cost 2'],
  keygen: ['--name "Example Studio" --out keys/studio'],
  sign: ['notes --key keys/studio.key --release 1.0.0'],
  pack: ['notes --out dist/ --key keys/studio.key --release 1.0.0'],
  gate: ['upload.zip --previous live.zip', 'repository/ --allowlist reviewed.yaml'],
  accept: ['notes --allowlist reviewed.yaml'],
  index: ['catalogue/ --out known.index'],
  serve: ['--policy policy.yaml --port 8080'],
};

export function examplesText(name: string): string {
  const calls = (EXAMPLES[name] ?? []).map((call) => `  skillwax ${name} ${call}`);
  return calls.length > 0 ? ['', 'For example:', ...calls].join('\n') : '';
}
