import { type Document, parseDocument } from 'yaml';

/** Parses a packet's YAML. The library's check of repeated keys is quadratic, so it is off. */
export function parseYamlDocument(source: string, schema: 'core' | 'failsafe'): Document.Parsed {
  // Each fault becomes an Error, and with one at every character their stack traces are most of the work.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parseDocument(source, { schema, uniqueKeys: false, prettyErrors: false, merge: false });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
