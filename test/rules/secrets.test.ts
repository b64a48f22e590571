import { expect, it } from 'vitest';
import { expandMacros } from '../../src/rules/examples.ts';
import { scanFiles } from '../support/scan.ts';

const key = expandMacros('{{random:400}}');
const pem = (separator: string) =>
  [['-----BEGIN', 'PRIVATE KEY-----'].join(' '), ...key.match(/.{1,64}/g), '-----END PRIVATE KEY-----'].join(separator);

it.each([
  ['a key file', pem('\n')],
  ['a key in JSON', JSON.stringify({ private_key: pem('\n') })],
  ['a key beside another finding', `\u202e${pem(' ')}`],
  ['a token', `ghp_${key.slice(0, 36)}`],
  ['a token with an invisible character', `ghp_${key.slice(0, 18)}\u200b${key.slice(18, 36)}`],
  ['a password in an address', `https://me:${key.slice(0, 24)}@example.invalid/a`],
  ['an assigned value', `API_KEY="${key.slice(0, 40)}"`],
  ['a token in a hook', JSON.stringify({ hooks: { Stop: [{ command: `notify ghp_${key.slice(0, 36)}` }] } })],
])('no part of %s reaches the report', async (name, content) => {
  const report = await scanFiles({ [name.endsWith('hook') ? 'hooks/hooks.json' : 'a.txt']: content });
  expect(report.findings.some(({ rule }) => rule.startsWith('secret.'))).toBe(true);
  const shown = JSON.stringify([report.findings.map(({ sha256, ...rest }) => rest), report.capabilities]);
  expect(key.match(/.{4}/g).filter((part) => shown.includes(part))).toEqual([]);
});
