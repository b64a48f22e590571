import { join } from 'node:path';
import type { Report } from '../model.ts';
import { MARKETPLACE_FILE } from '../packet/layout.ts';
import { jsonLinesPrinter, jsonPrinter } from '../report/json.ts';
import { type Printer, type ScanHead, wholePrinter } from '../report/printer.ts';
import { type TextOptions, textPrinter } from '../report/text.ts';
import { TOOL } from '../tool.ts';
import { type LoadedSetup, policiesField } from '../workflows/scan/scan-setup.ts';
import { splitName } from '../workflows/scan/targets.ts';

export const FORMATS = ['text', 'json', 'jsonl', 'sarif', 'markdown', 'html'] as const;
export type Format = (typeof FORMATS)[number];

export async function printerFor(
  format: Format,
  setup: LoadedSetup,
  total: number,
  text: TextOptions,
): Promise<Printer> {
  const { rules } = setup;
  const { version, digest } = rules;
  const head: ScanHead = { schemaVersion: 1, tool: TOOL, rules: { version, digest }, ...policiesField(setup) };
  switch (format) {
    case 'text':
      return textPrinter(total, text);
    case 'json':
      return jsonPrinter(head);
    case 'jsonl':
      return jsonLinesPrinter(head);
    case 'markdown':
      return (await import('../report/markdown.ts')).markdownPrinter(total, rules, head.policies);
    case 'sarif': {
      const { locateInRepository } = await import('../node/fs/repository-paths.ts');
      const { sarifPrinter } = await import('../report/sarif.ts');
      return sarifPrinter(rules, (report, path) => locateInRepository(...onDisk(report, path)), head.policies);
    }
    case 'html': {
      const { scanHtml } = await import('../report/html/scan-html.tsx');
      return wholePrinter(head, (result) => scanHtml(result, rules));
    }
  }
}

/** A listed plugin's target can end in its name, and its entry lies in a folder above its own. */
function onDisk(report: Report, path: string): [Report, string] {
  const [folder, name] = splitName(report.target);
  const climb = /^(?:\.\.\/)*/.exec(path)?.[0] ?? '';
  const isEntry = name !== undefined && path === climb + MARKETPLACE_FILE;
  return isEntry
    ? [{ ...report, target: join(folder, climb) }, MARKETPLACE_FILE]
    : [{ ...report, target: folder }, path];
}
