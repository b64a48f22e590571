import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PAGE } from '../support/browser.ts';
import { skillwax } from '../support/cli.ts';
import { scratch } from '../support/packets.ts';

const isThePage = (text: string) => text === readFileSync(PAGE, 'utf8');

describe('skillwax page', () => {
  it('writes the built page to the working folder, a named folder or stdout', () => {
    const [cwd, site] = [scratch(), scratch()];
    expect(skillwax(['page'], { cwd }).status).toBe(0);
    expect(skillwax(['page', '--out', site]).status).toBe(0);
    expect(skillwax(['page', '--out', join(site, 'new', 'check-skill.html')]).status).toBe(0);
    for (const folder of [cwd, site, join(site, 'new')])
      expect(isThePage(readFileSync(join(folder, 'check-skill.html'), 'utf8'))).toBe(true);
    expect(isThePage(skillwax(['page', '--out', '-']).stdout)).toBe(true);
  });

  it('makes a folder that is named with a final slash', () => {
    const site = join(scratch(), 'site');
    expect(skillwax(['page', '--out', `${site}/`]).status).toBe(0);
    expect(isThePage(readFileSync(join(site, 'check-skill.html'), 'utf8'))).toBe(true);
  });

  it("replaces a seller's own file only with --force", () => {
    const out = join(scratch(), 'index.html');
    writeFileSync(out, 'My shop');
    expect(skillwax(['page', '--out', out])).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
    expect(readFileSync(out, 'utf8')).toBe('My shop');
    expect(skillwax(['page', '--out', out, '--force']).status).toBe(0);
    expect(isThePage(readFileSync(out, 'utf8'))).toBe(true);
  });

  it('carries the licences of the libraries inside it', () => {
    const notices = readFileSync(PAGE, 'utf8').match(/<pre>([^<]*)<\/pre>/)[1];
    for (const library of ['preact', 'pako', 'unpdf', 'PDF.js', 'Apache License']) expect(notices).toContain(library);
  });

  it("writes only ASCII, so that a host's character set cannot break the script's hash", () => {
    expect(readFileSync(PAGE, 'utf8').match(/.{0,20}[^\t\n -~].{0,20}/)?.[0]).toBeUndefined();
  });
});
