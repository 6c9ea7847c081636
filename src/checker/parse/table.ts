import { MIN_PEGS } from "../../engine/puzzle";
import { anyOf, DISK, FROM, PEG, STEP, TO } from "../words";
import { isBare, isLetter, isValue, tokenize } from "./tokens";

/** A table's heading line, which says what the cells below it are. */
export interface Header {
  readonly delimiter: RegExp;
  /** A column that plays no part in a move has none. */
  readonly titles: readonly (string | undefined)[];
}

/** The entry that stands for a heading line, whose words would read like a move. */
export const HEADING = "heading";

const MAX_HEADER_LENGTH = 200;
const RULE = /^[\s|│─┼├┤:+=-]*$/;
const [BAR, TAB, SPACE] = [/[|│]/, /\t/, /\s+/];
/** One that is not inside a quoted cell. */
const COMMA = /,(?=(?:[^"]*"[^"]*")*[^"]*$)/;
const DELIMITERS = [BAR, TAB, /;/, COMMA, /\s{2,}/, SPACE];

/** The tabs before a row's last, empty cells are trimmed with the line, so it is filled up to `count`. */
function cells(line: string, delimiter: RegExp, count = 0): string[] {
  const row = line.replace(/^\s*[|│]?|[|│]?\s*$/g, "").split(delimiter);
  while (delimiter === TAB && row[2] && row.length < count) row.push("");
  return row.map((cell) => cell.trim());
}

const firstWord = (cell = ""): string | undefined => cell.split(" ")[0];

function isTitle(title: string, ...sets: ReadonlySet<string>[]): boolean {
  const tokens = tokenize(title);
  return (
    tokens.length <= 2 && tokens.some(({ text }) => !isLetter(text) && sets.some((set) => set.has(text)))
  );
}

/** A sign that no heading holds: a colon, an arrow, a call, or a number in a cell of its own. */
const NO_HEADING = /[:=<>→←]|^[^,]*\w\([^()]*,|(?:^|[\s,;|([])\d+(?:[\s,;]|[)\]]?$)(?!.*\|)/;
const VALUE_TITLE = new RegExp(
  String.raw`^(?!n$)\W*[a-z\d]\W*$|^\d|\b${anyOf(FROM, TO, DISK)} \w$|dis[ck]\W?\d`,
  "i",
);

const hasTitle = (titles: readonly string[], ...sets: ReadonlySet<string>[]): boolean =>
  titles.some((title) => isTitle(title, ...sets));

/** Whether the titles are those of a move's parts, or between bars, those of pegs. */
function areTitles(line: string, titles: readonly string[], delimiter: RegExp): boolean {
  const hasValues = titles.some((title) => VALUE_TITLE.test(title));
  const pegColumns = titles.slice(1).filter((title) => isTitle(title, PEG) || /^[a-z]$/i.test(title));
  const hasPegs = pegColumns.length >= MIN_PEGS && !/^\d/.test(line);
  const hasMoves = hasTitle(titles, TO) && hasTitle(titles, FROM, DISK);
  if (hasMoves && (!hasValues || (hasPegs && titles.length > 4))) return true;
  return delimiter === BAR && (hasPegs || (!hasValues && hasTitle(titles, DISK, STEP)));
}

/** "Move from left to right" and "source target" are moves, unless a row of bare values stands under them. */
function isMove(line: string, next: string, delimiter: RegExp): boolean {
  const isRow = isBare(tokenize(next)) && /^[^:[]*\w[^:[]*$/.test(next);
  if (tokenize(line).every(isValue)) return !isRow || /^\W*\p{L}{2}/u.test(next);
  return delimiter === SPACE && !isRow;
}

/** `below` is the text that follows the line. */
export function parseHeader(line: string, below: string): Header | undefined {
  if (line.length > MAX_HEADER_LENGTH || NO_HEADING.test(line)) return undefined;
  const delimiter = DELIMITERS.find((candidate) => candidate.test(line.trim()));
  if (!delimiter) return undefined;
  const titles = cells(line, delimiter);
  if (!areTitles(line, titles, delimiter)) return undefined;

  const next = below.split("\n").find((candidate) => !RULE.test(candidate)) ?? "";
  const row = cells(next, delimiter, titles.length);
  const fits = row.length === titles.length || (!next && !delimiter.test("  "));
  const isRepeated = row.some((cell, column) => cell.length > 1 && cell === titles[column]);
  // "Source cat, target hen" opens its cells as the next line does.
  const alike = row.filter(
    (cell, column) => cell.includes(" ") && firstWord(cell) === firstWord(titles[column]),
  );
  if (!fits || isRepeated || alike.length > 1 || isMove(line, next, delimiter)) return undefined;
  const namesBothPegs = hasTitle(titles, FROM) && hasTitle(titles, TO);
  const isRead = (title: string): boolean => !namesBothPegs || isTitle(title, FROM, TO, DISK, STEP);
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
