import { DISK, FROM, PEG, STEP, TO } from "../words";
import { isLetter, isValue, tokenize } from "./tokens";

/** A table's heading line, which says what the cells below it are. */
export interface Header {
  readonly delimiter: RegExp;
  /** A column that plays no part in a move has none. */
  readonly titles: readonly (string | undefined)[];
}

const MAX_HEADER_LENGTH = 200;
const RULE = /^[\s|│─┼├┤:+=-]*$/;
const [BAR, TAB] = [/[|│]/, /\t/];
/** One that is not inside a quoted cell. */
const COMMA = /,(?=(?:[^"]*"[^"]*")*[^"]*$)/;
const DELIMITERS = [BAR, TAB, /;/, COMMA, /\s{2,}/, /\s+/];

/** The tabs before a row's last, empty cells are trimmed with the line, so it is filled up to `count`. */
function cells(line: string, delimiter: RegExp, count = 0): string[] {
  const row = line.replace(/^\s*[|│]?|[|│]?\s*$/g, "").split(delimiter);
  while (delimiter === TAB && row[2] && row.length < count) row.push("");
  return row.map((cell) => cell.trim());
}

function isTitle(title: string, ...sets: ReadonlySet<string>[]): boolean {
  const tokens = tokenize(title);
  return (
    tokens.length <= 2 && tokens.some(({ text }) => !isLetter(text) && sets.some((set) => set.has(text)))
  );
}

/** `below` is the text that follows the line. */
export function parseHeader(line: string, below: string): Header | undefined {
  if (line.length > MAX_HEADER_LENGTH || /[:=>→]|(?:^|[\s,;|])\d+(?:[\s,;]|$)(?!.*\|)/.test(line))
    return undefined;
  const delimiter = DELIMITERS.find((candidate) => candidate.test(line.trim()));
  if (!delimiter) return undefined;
  const titles = cells(line, delimiter);
  const has = (...sets: ReadonlySet<string>[]): boolean => titles.some((title) => isTitle(title, ...sets));
  const hasValues = titles.some((title) => /^(?!n$)\W*[a-z\d]\W*$|^\d|(?:from|to|dis[ck]) \w$/i.test(title));
  const pegColumns = titles.slice(1).filter((title) => isTitle(title, PEG) || /^[a-z]$/i.test(title));
  const hasPegs = pegColumns.length >= 3 && !/^\d/.test(line);
  const hasMoves = has(TO) && has(FROM, DISK) && (!hasValues || (hasPegs && titles.length > 4));
  if (!hasMoves && !(delimiter === BAR && (hasPegs || (!hasValues && has(DISK, STEP))))) return undefined;

  // "Move from left to right" and "source target" are moves, as the line under them is of the same kind.
  const next = below.split("\n").find((candidate) => !RULE.test(candidate)) ?? "";
  const row = cells(next, delimiter, titles.length);
  const isRepeated = row.some((cell, column) => cell.length > 1 && cell === titles[column]);
  const arePegNames = tokenize(line).every(isValue) && /^\W*\p{L}{2}/u.test(next);
  if (((next || delimiter.test("  ")) && row.length !== titles.length) || isRepeated || arePegNames)
    return undefined;
  const isRead = (title: string): boolean => !(hasMoves && has(FROM)) || isTitle(title, FROM, TO, DISK, STEP);
  return {
    delimiter,
    titles: titles.map((title) => (isRead(title) ? title.replace("#", "Step") : undefined)),
  };
}

/** A row as a sentence, each cell after its title, so that it is read like any other line. */
export function spellRow(line: string, header: Header | undefined): string {
  const row = header && !RULE.test(line) ? cells(line, header.delimiter, header.titles.length) : [];
  if (row.length !== header?.titles.length) return line;
  // A cell such as "Disk 1" needs no title.
  const spell = (cell: string, title?: string): string[] =>
    title === undefined ? [] : [title && cell.startsWith(title) ? cell : `${title}: ${cell}`];
  return row.flatMap((cell, column) => spell(cell, header.titles[column])).join(" | ");
}
