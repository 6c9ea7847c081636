import { makeCsv } from "../../formats/csv";
import { countsOf } from "../../marking/assignment";
import { verdictOfRow, type Row } from "../../marking/row";
import type { CodeCatalog } from "../code";
import { describeRow } from "./describeMark";

/** Names for scripts, and the same in every language. */
const COLUMNS = ["file", "passed", "tried", "verdict", "diagnosis", "finding", "message", "marked"] as const;

export function makeMarksCsv(rows: readonly Row[], catalog: CodeCatalog): string {
  const lines = rows.map((row) => {
    const cells = {
      ...row.mark,
      ...describeRow(row, catalog),
      file: row.path,
      tried: row.source.ok ? countsOf(row.assignment).length : 0,
      verdict: verdictOfRow(row),
    };
    return COLUMNS.map((column) => cells[column]);
  });
  return makeCsv([COLUMNS, ...lines]);
}
