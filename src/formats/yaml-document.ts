import {
  type Document,
  type DocumentOptions,
  type ParseOptions,
  parseDocument,
  type SchemaOptions,
  YAMLParseError,
} from 'yaml';

/** Never throws: nesting that overflows the stack is an error of the document. Repeated keys are allowed by default. */
export function parseYamlDocument(
  source: string,
  options: ParseOptions & DocumentOptions & SchemaOptions,
): Document.Parsed {
  // Each fault becomes an Error, and with one at every character their stack traces are most of the work.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    // The library's check of repeated keys is quadratic.
    return parseDocument(source, { uniqueKeys: false, prettyErrors: false, logLevel: 'error', ...options });
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const empty = parseDocument('');
    empty.errors.push(new YAMLParseError([0, 0], 'RESOURCE_EXHAUSTION', 'it is nested too deeply'));
    return empty;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
