import { toJson } from '../formats/visible.ts';
import type { GateResult, GateRun, Untouched } from '../report/gate-json.ts';
import type { GateTable } from '../report/gate-table.ts';
import { digestLines, gateText } from '../report/gate-text.ts';
import { tableText } from '../report/run-table.ts';
import type { TextOptions } from '../report/text.ts';
import { TOOL } from '../tool.ts';
import { type LoadedSetup, policiesField } from '../workflows/scan/scan-setup.ts';

export const GATE_FORMATS = ['text', 'json', 'jsonl', 'markdown', 'html'] as const;
export type GateFormat = (typeof GATE_FORMATS)[number];

/** The pieces that it returns, in the order of the calls, make the whole output. */
export interface GatePrinter {
  packet(result: GateResult): string;
  end(decisions: GateTable, untouched: Untouched): string;
}

export async function gatePrinter(
  format: GateFormat,
  isSingle: boolean,
  setup: LoadedSetup,
  text: TextOptions,
): Promise<GatePrinter> {
  const { rules } = setup;
  const { policies } = policiesField(setup);
  // Among many, a packet that is accepted and replaces nothing leaves a reviewer nothing to read.
  const isShown = ({ decision, diff }: GateResult): boolean =>
    isSingle || text.verbose || decision !== 'accept' || diff !== null;
  switch (format) {
    case 'text':
      return textPrinter(isShown, isSingle, text);
    case 'jsonl':
      return { packet: (result) => `${toJson(result)}\n`, end: () => '' };
    case 'json':
      return whole(
        () => true,
        (packets, { decision }, untouched) => {
          const run: GateRun = { schemaVersion: 1, tool: TOOL, decision, packets, ...untouched };
          return `${toJson(isSingle ? packets[0] : run, 2)}\n`;
        },
      );
    case 'markdown': {
      const { gateMarkdown } = await import('../report/markdown.ts');
      const { changesMarkdown, runMarkdown } = await import('../report/review-markdown.ts');
      const section = (result: GateResult): string =>
        gateMarkdown(result, rules) + (result.diff ? `\n### Changes\n\n${changesMarkdown(result.diff)}\n` : '');
      return whole(isShown, (results, decisions, untouched) => {
        const sections = results
          .toSorted((one, other) => Number(one.decision === 'accept') - Number(other.decision === 'accept'))
          .map(section);
        return isSingle ? sections.join('') : runMarkdown(sections, decisions.table(untouched));
      });
    }
    case 'html': {
      const { gateHtml } = await import('../report/html/review-html.tsx');
      return whole(isShown, (results, decisions, untouched) =>
        gateHtml(results, decisions.table(untouched), rules, policies),
      );
    }
  }
}

function textPrinter(isShown: (result: GateResult) => boolean, isSingle: boolean, options: TextOptions): GatePrinter {
  if (isSingle) return { packet: (result) => `${gateText(result, options)}\n`, end: () => '' };
  let digests: string[] = [];
  return {
    packet(result) {
      digests = [...digestLines(result, options.paint), ''];
      return isShown(result) ? `${gateText(result, options, false)}\n\n` : '';
    },
    end: (decisions, untouched) => `${[...digests, tableText(decisions.table(untouched), options.paint)].join('\n')}\n`,
  };
}

function whole(
  isKept: (result: GateResult) => boolean,
  render: (results: GateResult[], decisions: GateTable, untouched: Untouched) => string,
): GatePrinter {
  const results: GateResult[] = [];
  return {
    packet(result) {
      if (isKept(result)) results.push(result);
      return '';
    },
    end: (decisions, untouched) => render(results, decisions, untouched),
  };
}
