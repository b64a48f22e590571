/** A Markdown table, padded so that it also reads in a terminal. */
export function printTable(title: string, header: readonly string[], rows: readonly (readonly string[])[]): void {
  if (rows.length === 0) return;
  const widths = header.map((cell, column) => Math.max(cell.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: readonly string[]): string =>
    `| ${widths.map((width, column) => (cells[column] ?? '').padEnd(width)).join(' | ')} |`;
  console.log([`\n## ${title}\n`, ...[header, widths.map((width) => '-'.repeat(width)), ...rows].map(line)].join('\n'));
}
