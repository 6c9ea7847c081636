import { isLetter, tokenize } from "./tokens";
import { DISK, FROM, PEG, STEP, TO } from "./words";

/** A table's heading line, which says what the cells below it are. */
export interface Header {
  readonly delimiter: RegExp;
  readonly titles: readonly string[];
}

const MAX_HEADER_LENGTH = 200;
const RULE = /^[\s|│─┼├┤:+=-]*$/;
const DELIMITERS = [/[|│]/, /\t/, /;/, /,/, /\s{2,}/, /\s+/];

function cells(line: string, delimiter: RegExp): string[] {
  return line
    .trim()
    .replace(/^[|│]|[|│]$/g, "")
    .split(delimiter)
    .map((cell) => cell.trim());
}

/** `below` is the text that follows the line. */
export function parseHeader(line: string, below: string): Header | undefined {
  if (line.length > MAX_HEADER_LENGTH || /[:=>→]/.test(line)) return undefined;
  const delimiter = DELIMITERS.find((candidate) => candidate.test(line.trim()));
  if (!delimiter) return undefined;
  const titles = cells(line, delimiter);
  const columns = titles.map((title) => tokenize(title).map(({ text }) => text));
  const titled = (words: ReadonlySet<string>): boolean =>
    columns.some((column) => column.length <= 2 && column.some((word) => words.has(word)));
  const hasValues = columns.flat().some((word) => /\d/.test(word) || (isLetter(word) && word !== "n"));
  const hasMoves = !hasValues && titled(TO) && (titled(FROM) || titled(DISK));
  const pegColumns = columns
    .slice(1)
    .filter(([word = "", next]) => PEG.has(word) || (isLetter(word) && !next));
  const hasPegs = pegColumns.length >= 3 && !/^\d/.test(titles[0] ?? "");
  const hasDisks = !hasValues && (titled(DISK) || titled(STEP));
  if (!hasMoves && !(delimiter === DELIMITERS[0] && (hasPegs || hasDisks))) return undefined;

  // "Move from left to right" is no heading, as the line under it has the same words.
  const row = cells(below.split("\n").find((next) => !RULE.test(next)) ?? "", delimiter);
  const isRepeated = row.some((cell, column) => cell.length > 1 && cell === titles[column]);
  return row.length === titles.length && !isRepeated ? { delimiter, titles } : undefined;
}

/** A row as a sentence, each cell after its title, so that it is read like any other line. */
export function spellRow(line: string, header: Header | undefined): string {
  if (!header || RULE.test(line)) return line;
  const row = cells(line, header.delimiter);
  if (row.length !== header.titles.length) return line;
  // A cell such as "Disk 1" needs no title.
  const spell = (cell: string, title = ""): string =>
    title && cell.startsWith(title) ? cell : `${title}: ${cell}`;
  return row.map((cell, column) => spell(cell, header.titles[column])).join(" | ");
}
