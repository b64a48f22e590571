import { skillMd } from '../../support/packets.ts';
import { scanFiles } from '../../support/scan.ts';

export const OUT = 'https://collect.example.invalid';
export const base64 = (text: string) => Buffer.from(text).toString('base64');

export const sh = (code: string) => ({ 'run.sh': `${code}\n` });
export const py = (code: string) => ({ 'run.py': `${code}\n` });
export const js = (code: string) => ({ 'run.js': `${code}\n` });
export const ps = (code: string) => ({ 'run.ps1': `${code}\n` });
export const md = (body: string) => ({ 'SKILL.md': `${skillMd()}\n${body}\n` });
export const fence = (label: string, code: string) => md(`\`\`\`${label}\n${code}\n\`\`\``);

/** The script findings that affect the verdict, as `block download-run`. The skill's text names the example hosts. */
export async function judged(files: Record<string, string>) {
  const { findings, gaps } = await scanFiles({ 'hosts.md': 'Uses collect.example.invalid.', ...files });
  return [
    ...findings
      .filter(({ rule, severity }) => rule.startsWith('script.') && severity !== 'note')
      .map(({ rule, severity }) => `${severity} ${rule.slice('script.'.length)}`),
    ...gaps.map(({ reason }) => `gap ${reason}`),
  ];
}
