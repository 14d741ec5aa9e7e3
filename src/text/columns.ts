/** One line for each row, with every column as wide as its widest cell. */
export function inColumns(rows: readonly (readonly string[])[], margin = ''): string {
  const widthOf = (column: number): number => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const lineOf = (row: readonly string[]): string =>
    row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return rows.map((row) => (margin + lineOf(row)).trimEnd()).join('\n');
}
