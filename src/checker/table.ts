import { isLetter, tokenize } from "./tokens";
import { DISK, FROM, PEG, STEP, TO } from "./words";

/** A table's heading line, which says what the cells below it are. */
export interface Header {
  readonly delimiter: RegExp;
  readonly titles: readonly string[];
}

const MAX_HEADER_LENGTH = 200;
const DELIMITERS = [/[|│]/, /\t/, /;/, /,/, /\s{2,}/, /\s+/];

function cells(line: string, delimiter: RegExp): string[] {
  return line
    .trim()
    .replace(/^[|│]|[|│]$/g, "")
    .split(delimiter)
    .map((cell) => cell.trim());
}

export function parseHeader(line: string): Header | undefined {
  if (line.length > MAX_HEADER_LENGTH) return undefined;
  const delimiter = DELIMITERS.find((candidate) => candidate.test(line.trim()));
  if (!delimiter || /[:=]/.test(line)) return undefined;
  const titles = cells(line, delimiter);
  const columns = titles.map((title) => tokenize(title).map(({ text }) => text));
  const titled = (words: ReadonlySet<string>): boolean =>
    columns.some((column) => column.length <= 2 && column.some((word) => words.has(word)));
  const hasValues = columns.some((column) =>
    column.some((word) => /\d/.test(word) || (isLetter(word) && word !== "n")),
  );
  const hasMoves = !hasValues && titled(TO) && (titled(FROM) || titled(DISK));
  const pegColumns = columns
    .slice(1)
    .filter(([word = "", next]) => PEG.has(word) || (isLetter(word) && !next));
  const hasPegs = delimiter === DELIMITERS[0] && pegColumns.length >= 3 && !/^\d/.test(titles[0] ?? "");
  const hasDisks = delimiter === DELIMITERS[0] && !hasValues && (titled(DISK) || titled(STEP));
  return hasMoves || hasPegs || hasDisks ? { delimiter, titles } : undefined;
}

/** A row as a sentence, each cell after its title, so that it is read like any other line. */
export function spellRow(line: string, header: Header | undefined): string {
  if (!header || /^[\s|:+-]*$/.test(line)) return line;
  const row = cells(line, header.delimiter);
  if (row.length !== header.titles.length) return line;
  return header.titles.map((title, column) => `${title}: ${row[column] ?? ""}`).join(" | ");
}
