/** Control characters in a source or a reply could redraw the screen, and hide what is approved. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd');
}

/** Progress and questions go to standard error, so that standard output holds only the result. */
export function tell(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Aligns columns. The last is left ragged, so it may hold text of any width. */
export function table(rows: readonly (readonly (string | number)[])[]): string {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => String(row[column]).length));
  const widths = rows[0]?.map((_, column) => width(column)) ?? [];
  const lines = rows.map((row) => row.map((cell, i) => String(cell).padEnd(widths[i] ?? 0)));
  return printable(lines.map((cells) => cells.join('  ').trimEnd()).join('\n'));
}
