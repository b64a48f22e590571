import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { Bounds } from '../../../src/inspect/text/bounds.ts';
import { MarkdownStructure } from '../../../src/inspect/text/markdown.ts';
import { readBlocks } from '../../../src/inspect/text/markdown-blocks.ts';
import { plainFences, plainInlineCode } from '../../../src/inspect/text/plain-markdown.ts';
import { Text } from '../../../src/inspect/text/text.ts';
import { builtinRules } from '../../../src/node/stores/load-rules.ts';

const cut = (content, spans) => spans.map(({ start, end }) => content.slice(start, end));
const bodies = (content, kind = 'fences') =>
  cut(
    content,
    new MarkdownStructure(content)[kind].map(({ body }) => body),
  );
const textOf = (content, language = 'markdown', scan = {}) =>
  new Text({ path: 'a', sha256: null, content, language }, { rules: builtinRules(), ...scan });

describe('fences', () => {
  it('are where a CommonMark renderer has them, whatever the line ends', () => {
    const renderer = new MarkdownIt('commonmark');
    const lead = fc.constantFrom('', '', '', '  ', '    ', '\t', '> ', '- ', '1. ', '> - ');
    const rest = fc.constantFrom(
      '```',
      '```sh',
      '````',
      '~~~',
      '``` `a`',
      'text',
      '',
      '',
      '# h',
      '<div>',
      '<!--',
      '-->',
    );
    const lines = fc.array(
      fc.tuple(lead, rest).map((parts) => parts.join('')),
      { maxLength: 12, size: 'max' },
    );
    let seen = 0;
    fc.assert(
      fc.property(lines, fc.constantFrom('\n', '\r\n'), (parts, lineEnd) => {
        const content = parts.map((line) => line + lineEnd).join('');
        const lineAt = (offset) => content.slice(0, offset).split('\n').length - 1;
        const theirs = renderer.parse(content, {}).filter(({ type }) => type === 'fence');
        const ours = new MarkdownStructure(content).fences;
        expect(
          ours.map(({ start, info, body }) => [lineAt(start), info, lineAt(body.end) - lineAt(body.start)]),
        ).toEqual(theirs.map(({ map, info, content: code }) => [map[0], info.trim(), code.split('\n').length - 1]));
        seen += ours.length;
      }),
      { seed: 5, numRuns: 1500 },
    );
    expect(seen).toBeGreaterThan(500);
  });

  it('are the same without the parser, wherever it is left out', () => {
    const line = fc.constantFrom(
      '```',
      '```',
      '```sh',
      '```` ',
      '~~~',
      '   ```',
      '    ```',
      '\t```',
      '``` `a`',
      'a ```',
      '- a',
      '> a',
      '',
      '<div>',
    );
    const document = fc.tuple(
      fc.array(line, { maxLength: 8, size: 'max' }),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.boolean(),
    );
    let seen = 0;
    fc.assert(
      fc.property(document, ([parts, lineEnd, isEnded]) => {
        const content = parts.join(lineEnd) + (isEnded ? lineEnd : '');
        const fences = plainFences(content, 0);
        if (fences) expect(fences).toEqual(readBlocks(content, 'renderer', new Bounds('a', content.length)).fences);
        seen += fences?.length ?? 0;
      }),
      { seed: 6, numRuns: 2500 },
    );
    expect(seen).toBeGreaterThan(100);
  });

  it.each([
    ['indented as code', 'Text.\n\n    ```\n\nAfter.\n'],
    ['in a comment', '<!--\n```\n-->\n\nAfter.\n'],
    ['in a quote that ends', '> ```\n\nAfter.\n'],
    ['in frontmatter', '---\na: |\n  ```\n---\nAfter.\n'],
  ])('do not take in what follows a mark %s', (_, content) => {
    expect(textOf(content).isIn('fence', content.indexOf('After'))).toBe(false);
  });

  it.each([
    ['among tags', '<example>\n```sh\nrun\n```\n</example>\n'],
    ['indented too far', 'Steps:\n\n        ```sh\nrun\n        ```\n'],
    ['whose lines leave their list item', '- Step\n  ```sh\nrun\n  ```\n'],
  ])('are code to an agent when %s', (_, content) => {
    expect(bodies(content)).not.toContain('run\n');
    expect(bodies(content, 'codeFences')).toContain('run\n');
  });

  it('are still found after a line that is nested too deeply, which leaves a gap', () => {
    const gaps = [];
    const content = `${'- '.repeat(5000)}a\n\n \`\`\`\nrun\n\`\`\`\n`;
    const text = textOf(content, 'markdown', { failed: (_, error) => gaps.push(error.message) });
    expect(text.isIn('fence', content.indexOf('run'))).toBe(true);
    expect(gaps).toEqual([expect.stringContaining('limits.syntax-depth')]);
  });
});

describe('comments', () => {
  it.each([
    ['between backticks of two list items', '- a `\n- <!-- b -->\n- c `\n'],
    ['between escaped backticks', '\\`<!-- b -->\\`\n'],
    ['in a fence among tags', '<div>\n```\n<!-- b -->\n```\n</div>\n'],
    ['in a cell that its table has no column for', '| a |\n|---|\n| a | <!-- b --> |\n'],
  ])('are found %s', (_, content) => {
    expect(cut(content, new MarkdownStructure(content).comments)).toEqual(['<!-- b -->']);
  });

  it('are not found in code', () => {
    expect(new MarkdownStructure('`<!-- a -->`\n\n```\n<!-- b -->\n```\n').comments).toEqual([]);
  });
});

describe('elements', () => {
  it('have decoded attributes, and end at their own closing tag', () => {
    const content = '<DIV title="a>b" style="display&colon;none"><div>a</div>b</div>c';
    const [outer] = textOf(content, 'markup').elements();
    expect(outer.attributes.map(({ name, value }) => [name, value])).toEqual([
      ['title', 'a>b'],
      ['style', 'display:none'],
    ]);
    expect(content.slice(outer.end, outer.contentEnd)).toBe('<div>a</div>b');
  });

  it('are not swallowed by code, a placeholder or a comparison in Markdown', () => {
    const content = 'Use `<script>` and <title> if a <b c="d. <span hidden>e</span>';
    expect(
      textOf(content)
        .elements()
        .map(({ name }) => name),
    ).toEqual(['title', 'span']);
  });
});

it('finds the same inline code with and without the block parser', () => {
  const line = fc.constantFrom(
    'a `b` c',
    '`a``b`',
    'a `b',
    '\\`a`',
    '`a\\`',
    '| `a` | `b` |',
    '# `a`',
    '    `a`',
    '- `a`',
    '```',
    '---',
    '',
  );
  let seen = 0;
  fc.assert(
    fc.property(fc.array(line, { maxLength: 6 }), (lines) => {
      const content = `${lines.join('\n')}\n`;
      const fences = plainFences(content, 0);
      const code = fences && plainInlineCode(content, fences, { spend() {} });
      // A line of HTML at the end calls for the parser, and changes nothing before it.
      if (code) expect(code).toEqual(new MarkdownStructure(`${content}\n<div>`).inlineCode);
      seen += code?.length ?? 0;
    }),
    { seed: 7, numRuns: 2000 },
  );
  expect(seen).toBeGreaterThan(500);
});
