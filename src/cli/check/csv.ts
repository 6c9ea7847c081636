import { BYTE_ORDER_MARK, csvCell } from "../../formats/csv";
import { printable, type Writer } from "./output";
import { recordOf, type Value } from "./record";
import type { Entry } from "./row";

/** A quoted cell may hold tabs and line breaks. */
const lineOf = (cells: readonly string[]): string => printable(cells.join(), "\t\r\n");

function cell(value: Value): string {
  if (value === null) return "";
  if (Array.isArray(value)) return csvCell(value.join(" "));
  return csvCell(typeof value === "object" ? JSON.stringify(value) : String(value));
}

/** A row's own value. A number keeps every digit. */
function jsonCell(json = "null"): string {
  if (json === "null") return "";
  if (/^-?\d/.test(json)) return json;
  return csvCell(json.startsWith('"') ? (JSON.parse(json) as string) : json);
}

/** The heading must name the fields of every row, so it takes all the entries. */
export function csvWriter(entries: readonly Entry[]): Writer {
  const extraKeys = [...new Set(entries.flatMap(({ own }) => [...(own?.extra.keys() ?? [])]))];
  let needsHeading = true;

  function heading(keys: readonly string[]): string {
    const titles = [...keys];
    for (const key of extraKeys) {
      let title = key;
      while (titles.includes(title)) title = `extra.${title}`;
      titles.push(title);
    }
    return BYTE_ORDER_MARK + lineOf(titles.map(csvCell));
  }

  return (graded, text) => {
    const { own } = graded;
    const record = recordOf(graded, text);
    const row = lineOf([
      ...(own ? [jsonCell(own.id)] : []),
      ...Object.values(record).map(cell),
      ...extraKeys.map((key) => jsonCell(own?.extra.get(key))),
    ]);
    if (!needsHeading) return [row];
    needsHeading = false;
    return [heading([...(own ? ["id"] : []), ...Object.keys(record)]), row];
  };
}
