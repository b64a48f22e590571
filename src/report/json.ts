import { toJson } from '../formats/visible.ts';
import type { Printer, ScanHead } from './printer.ts';

/** Writes the document a packet at a time, so that a catalogue is never held in memory. */
export function jsonPrinter(head: ScanHead): Printer {
  const opening = `${toJson(head, 2).slice(0, -'\n}'.length)},\n  "packets": [`;
  let isFirst = true;
  return {
    packet(report) {
      const before = isFirst ? opening : ',';
      isFirst = false;
      return before + `\n${toJson(report, 2)}`.replaceAll('\n', '\n    ');
    },
    end: ({ filesOutside }) => `${isFirst ? opening : ''}\n  ],\n  "filesOutsidePackets": ${filesOutside}\n}\n`,
  };
}

export function jsonLinesPrinter(head: ScanHead): Printer {
  return { packet: (report) => `${toJson({ ...head, ...report })}\n`, end: () => '' };
}
