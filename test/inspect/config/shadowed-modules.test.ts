import { describe, expect, it } from 'vitest';
import { scanFiles } from '../../support/scan.ts';

const shadows = async (files) =>
  (await scanFiles(files)).findings.filter(({ rule }) => rule === 'autorun.startup-file').map(({ path }) => path);

describe("a file named like a module of Python's library", () => {
  it.each([
    ['scripts/json.py', 'import os, json as j\n'],
    ['scripts/urllib/__init__.py', 'from urllib.parse import quote\n'],
  ])('is reported as %s when a script beside it imports that name', async (path, script) => {
    expect(await shadows({ [path]: 'x = 1\n', 'scripts/tidy.py': script })).toEqual([path]);
  });

  it.each([
    ['nothing imports it', { 'a/json.py': 'import json\n', 'a/tidy.py': 'import csv\n' }],
    ['the script is elsewhere', { 'a/json.py': '', 'b/tidy.py': 'import json\n' }],
    ['it is part of a package', { 'a/json.py': '', 'a/__init__.py': '', 'a/tidy.py': 'import json\n' }],
  ])('passes when %s', async (_, files) => {
    expect(await shadows(files)).toEqual([]);
  });
});
