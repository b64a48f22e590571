import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { toJson } from '../../src/formats/visible.ts';
import { locateInRepository } from '../../src/node/fs/repository-paths.ts';
import { gateText } from '../../src/report/gate-text.ts';
import { jsonLinesPrinter, jsonPrinter } from '../../src/report/json.ts';
import { gateMarkdown, markdownPrinter } from '../../src/report/markdown.ts';
import { plain } from '../../src/report/paint.ts';
import { sarifPrinter } from '../../src/report/sarif.ts';
import { Tally } from '../../src/report/tally.ts';
import { textPrinter } from '../../src/report/text.ts';
import { NO_TRUST } from '../../src/signing/trust.ts';
import { Gate } from '../../src/workflows/gate/gate-upload.ts';
import { loadScanSetup } from '../../src/workflows/scan/scan-setup.ts';
import { newKey, signedFiles } from '../support/keys.ts';
import { markRules, policyWith, withSkill } from '../support/marked.ts';
import { packetOf } from '../support/packets.ts';

const setup = await loadScanSetup({ rules: [markRules()], policy: policyWith('files: { allow: [] }') });
const gate = new Gate(setup, NO_TRUST);
const signature = signedFiles(withSkill(), await newKey())['skill.oms.sig'];
const markdown = new MarkdownIt({ html: true, linkify: true });

/** Stands in every piece of packet text, so that it can be followed into the output. */
const TRACER = 'zqz';
const UNSEEN = /(?!\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u;
const hidden = [0, 7, 8, 9, 10, 13, 0x1b, 0x7f, 0x85, 0x9b, 0x200b, 0x2028, 0x202e, 0x2066, 0xd800, 0xfe0f, 0xe0041];
const markup = [
  '`',
  '``',
  '```',
  '~~~',
  '\\',
  '|',
  '<b>',
  '-->',
  '[a](1)',
  '![a](https://example.invalid)',
  '{0}',
  '@a',
  '# ',
  '"',
  ' ',
  '*',
];
const hostile = fc
  .array(
    fc.oneof(fc.constantFrom(...hidden.map((code) => String.fromCodePoint(code))), fc.constantFrom(...markup, TRACER)),
    { maxLength: 6 },
  )
  .chain((pieces) => fc.constantFrom(pieces.join('') + TRACER, TRACER + pieces.join('')));

function printed(printer, report) {
  const tally = new Tally();
  tally.add(report);
  return printer.packet(report) + printer.end(tally);
}

async function resultFor([target, path, line, name, link]) {
  const skill = `---\nname: ${JSON.stringify(name)}\ndescription: Use: ${line}\nallowed-tools: ${JSON.stringify(name)}\n---\nMARK-WARN ${line}\n`;
  const files = { 'SKILL.md': skill, [`${path}.md`]: `${line} MARK-BLOCK ${line}`, 'skill.oms.sig': signature };
  const packet = packetOf({ ...files, ...(link.length % 2 && { link: { link } }) }, { folderName: name });
  if (link.length % 3 === 0) packet.gaps.push({ path, reason: link });
  return gate.decide({ target, packet }, { target, packet: packetOf(withSkill()) }, new Date());
}

describe('packet text', () => {
  it('stays text in every format', async () => {
    const property = fc.asyncProperty(fc.tuple(hostile, hostile, hostile, hostile, hostile), async (texts) => {
      const result = await resultFor(texts);
      const { scan } = result;
      const comments = [printed(markdownPrinter(1, setup.rules), scan), gateMarkdown(result, setup.rules)];
      const json = printed(jsonPrinter({ schemaVersion: 1 }), scan);
      const jsonLine = printed(jsonLinesPrinter({}), scan);
      const sarif = printed(sarifPrinter(setup.rules, locateInRepository), scan);
      const options = { paint: plain, verbose: true };
      const terminal = [printed(textPrinter(1, options), scan), gateText(result, options)];
      for (const output of [...comments, ...terminal, json, jsonLine, sarif, toJson(result)])
        expect(output).not.toMatch(UNSEEN);

      expect([JSON.parse(json).packets[0], JSON.parse(jsonLine)]).toEqual([scan, scan]);
      // After the target's own line, no packet text starts a line.
      for (const text of terminal) expect(text).not.toMatch(new RegExp(`\n\\S*${TRACER}`));
      for (const comment of comments) {
        const tokens = markdown.parse(comment, {}).flatMap((token) => token.children ?? token);
        const holders = tokens.filter(({ content, info }) => (content + info).includes(TRACER)).map(({ type }) => type);
        expect(new Set(holders)).toEqual(new Set(['code_inline', 'fence']));
        expect(tokens.filter(({ type }) => /html|link|image|table/.test(type))).toEqual([]);
      }
      for (const { message, locations } of JSON.parse(sarif).runs[0].results) {
        expect(message.text).not.toMatch(UNSEEN);
        expect(message.text.replace(/\\.|\{\{|\}\}/g, '')).not.toMatch(/[[\]{}]/);
        expect(locations[0].physicalLocation.artifactLocation.uri).toMatch(/^[\w%./:!*'()~-]+$/);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('cannot make a comment longer than GitHub takes, or push the worst packet out of it', async () => {
    const files = Object.fromEntries(
      Array.from({ length: 400 }, (_, index) => [`${'a'.repeat(200)}${index}.md`, 'MARK-WARN']),
    );
    const result = await gate.decide({ target: 'large', packet: packetOf(withSkill(files)) }, undefined, new Date());
    const [printer, tally] = [markdownPrinter(21, setup.rules), new Tally()];
    for (const report of [
      ...Array(20).fill({ ...result.scan, verdict: 'needs-review' }),
      { ...result.scan, target: 'last' },
    ]) {
      tally.add(report);
      printer.packet(report);
    }
    const comment = printer.end(tally);
    expect(comment.match(/^### .*/m)[0]).toContain('`last`: blocked');
    for (const text of [comment, gateMarkdown(result, setup.rules)]) {
      expect(text.length).toBeLessThan(65_536);
      expect(text).toContain('Not shown, for length');
    }
  });
});
