import { describe, expect, it } from 'vitest';
import { DEFAULT_LIMITS } from '../../../src/packet/limits.ts';
import { scanFiles } from '../../support/scan.ts';

const copies = (count, name, content) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`D${index}/${name}`, content]));

describe('files that are each within their limit', () => {
  it('leave a gap when together they are too much to parse, and a cheaper file after them is still read', async () => {
    const heavy = `---\na: b: c\n# ${'!'.repeat(5000)}\n---\n`;
    const files = { ...copies(80, 'SKILL.md', heavy), 'z/.mcp.json': '{"a":{"command":"node"}}' };
    const report = await scanFiles(files, { limits: { ...DEFAULT_LIMITS, work: 2_000_000 } });
    expect(report.gaps[0]).toEqual({
      path: expect.stringMatching(/^D/),
      reason: expect.stringContaining('limits.work'),
    });
    expect(report.findings).toContainEqual(expect.objectContaining({ path: 'z/.mcp.json', rule: 'autorun.server' }));
  });
});
