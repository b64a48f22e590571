import { describe, expect, it } from 'vitest';
import { scanFiles } from '../../support/scan.ts';

const copies = (count, name, content) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`D${index}/${name}`, content]));

describe('files that are each within their limit', () => {
  it('leave a gap when together they are too much to parse, and the skill is still read', async () => {
    const heavy = `---\na: b: c\n# ${'!'.repeat(60_000)}\n---\n`;
    const report = await scanFiles({ ...copies(7, 'SKILL.md', heavy), 'SKILL.md': '---\nname: a: b\n---\n' });
    expect(report.gaps.map(({ path }) => path)).toEqual(['D5/SKILL.md', 'D6/SKILL.md']);
    expect(report.gaps[0].reason).toContain('too much frontmatter');
    expect(report.findings).toContainEqual(expect.objectContaining({ path: 'SKILL.md', severity: 'block' }));
  });

  it('leave a gap for a notebook of countless lines', async () => {
    const { gaps } = await scanFiles({ 'a.ipynb': `{"cells":[{"source":[${'"",'.repeat(500_000)}""]}]}` });
    expect(gaps).toEqual([{ path: 'a.ipynb', reason: expect.stringContaining('too many lines') }]);
  });
});
