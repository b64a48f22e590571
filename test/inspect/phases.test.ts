import { expect, it } from 'vitest';
import { inspect } from '../../src/inspect/index.ts';
import { Inspection } from '../../src/inspect/inspection.ts';
import { packetOf, skillMd } from '../support/packets.ts';
import { scanSetup } from '../support/scan.ts';

it('lets no text, derived or not, gain a place once its facts are sought, or a fact once it is judged', async () => {
  const { rules, platform, limits } = scanSetup();
  const body = Buffer.from('an ordinary note, and no more').toString('base64');
  const inspection = new Inspection(packetOf({ 'SKILL.md': skillMd(body) }), rules, platform, limits);
  const refused = [];
  await inspect(inspection, (done) => {
    const text = inspection.texts[done];
    expect(() => text.mark('hidden')).toThrow(/after the facts were sought/);
    refused.push(text.how);
  });
  expect(refused).toEqual([undefined, 'base64']);
  expect(inspection.gaps).toEqual([]);
  for (const text of inspection.texts)
    expect(() => text.add('unicode.stray', { start: 0, end: 1 })).toThrow(/after the facts were judged/);
});
