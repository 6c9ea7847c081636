type Cell = string | number | bigint | undefined;

/** A spreadsheet would run a text that begins like a formula, so that gets an apostrophe. */
export function csvCell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = value.replace(/^(?=\s*[=+\-@].)/s, "'");
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Excel needs it to see UTF-8. */
export const BYTE_ORDER_MARK = "\ufeff";

export function makeCsv(rows: readonly (readonly Cell[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(csvCell).join()}\r\n`).join("");
}
