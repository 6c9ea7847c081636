import { makeCsv } from "../../../formats/csv";
import type { CodeCatalog } from "../../../i18n/code";
import { summaryOf, type Mark } from "./mark";

const COLUMNS = ["passed", "tried", "verdict", "diagnosis", "finding", "message"] as const;

/** The headings are names for scripts, and the same in every language. */
export function makeMarksCsv(marks: readonly Mark[], catalog: CodeCatalog): string {
  const rows = marks.map((mark) => {
    const summary = summaryOf(mark, catalog);
    return [mark.name, ...COLUMNS.map((column) => summary?.[column])];
  });
  return makeCsv([["file", ...COLUMNS], ...rows]);
}
