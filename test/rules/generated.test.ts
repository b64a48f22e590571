import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { entriesFor, readSelfAllowlist } from '../../scripts/build/own-findings.ts';
import { cataloguePage } from '../../scripts/generate/catalogue.ts';
import { missingBumps, VERSIONS_FILE, versionsOf } from '../../scripts/generate/versions.ts';
import { builtinRules } from '../../src/node/stores/load-rules.ts';
import { rulesWith } from '../support/scan.ts';

const { compiled } = builtinRules();

describe('files that `npm run generate` writes', () => {
  it('record each rule at the version of its present matching', () => {
    const recorded = JSON.parse(readFileSync(VERSIONS_FILE, 'utf8'));
    expect(missingBumps(recorded, versionsOf(compiled))).toEqual([]);
    expect(recorded).toEqual(versionsOf(compiled));
  });

  it('hold the current catalogue', () => {
    expect(readFileSync('docs/rules.md', 'utf8')).toBe(cataloguePage(compiled));
  });

  it('allowlist the current rule files', async () => {
    const allowed = readSelfAllowlist().map(({ rule, sha256 }) => `${rule} ${sha256}`);
    const needed = await entriesFor('patterns', compiled, '');
    expect(needed.filter(({ rule, sha256 }) => !allowed.includes(`${rule} ${sha256}`))).toEqual([]);
  });
});

describe('the rule linter', () => {
  const versions = (word: string, version: number, title = 'T') =>
    versionsOf(
      rulesWith(`format: 1
terms: { own-inner: [${word}], own-outer: ['{own-inner}'] }
facts: { own.a: { match: '{own-outer}' }, own.b: { from: [own.a] } }
rules: [{ id: own.rule, version: ${version}, kind: security, severity: warn, title: ${title}, why: W, fix: F, owasp: AST01, when: [{ all: [own.b] }] }]`)
        .compiled,
    );
  const bumps = (after) =>
    missingBumps(versions('apple', 1), after).filter((problem) => problem.startsWith('own.rule'));

  it('asks for a new version when a term deep inside a rule changes', () => {
    expect(bumps(versions('pear', 1))).toHaveLength(1);
    expect(bumps(versions('pear', 2))).toEqual([]);
  });

  it('asks for none when only the wording changes', () => {
    expect(bumps(versions('apple', 1, 'Other'))).toEqual([]);
  });
});
