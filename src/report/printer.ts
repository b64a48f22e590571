import type { Report, ScanResult } from '../model.ts';
import type { Tally } from './tally.ts';

/** The version fields of a scan's JSON. */
export type ScanHead = Pick<ScanResult, 'schemaVersion' | 'tool' | 'rules' | 'policies'>;

/** One output format. The pieces that it returns, in the order of the calls, make the whole output. */
export interface Printer {
  packet(report: Report): string;
  end(tally: Tally): string;
}

/** For a format that needs every report at once. */
export function wholePrinter(head: ScanHead, render: (result: ScanResult) => string): Printer {
  const packets: Report[] = [];
  return {
    packet(report) {
      packets.push(report);
      return '';
    },
    end: ({ filesOutside }) => render({ ...head, packets, filesOutsidePackets: filesOutside }),
  };
}
