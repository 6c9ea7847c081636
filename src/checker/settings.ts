import { MAX_PEGS, MIN_PEGS } from "../engine/puzzle";
import { normalize, parseStacks, PEG_LETTERS } from "../formats/notation";
import { allSettings, parseChoice, parsePuzzle, type PuzzleSettings } from "../formats/puzzle";
import { fail, ok, type Result } from "../formats/result";
import { isValue, tokenize } from "./parse/tokens";
import { DISK_ORDERS, type Cause, type DiskOrder } from "./report";

const FIELDS = ["step", "disk", "from", "to", "other"];

/** As the user typed them. Whatever is left out is inferred from the text. docs/checker.md tells each. */
export interface CheckSettings extends PuzzleSettings, Partial<Record<Correction | "order", string>> {
  readonly swap?: boolean;
}
type Correction = "labels" | "fields" | "lines";

export interface ReadingSettings {
  /** What the user said of the puzzle, in its plainest spelling, with what that implies. */
  readonly given: PuzzleSettings;
  /** How many pegs the settings speak of. */
  readonly fewestPegs: number;
  readonly swap: boolean;
  readonly order?: DiskOrder;
  readonly labels?: readonly string[];
  readonly fields?: readonly string[];
  readonly lines?: readonly [first: number, last: number];
}

function parseWords(value: string | undefined): string[] | undefined {
  const text = value === undefined ? value : normalize(value).toLowerCase();
  return text?.split(/[,、]/.test(text) ? /\s*[,、]\s*/ : /\s+/);
}

const areDistinct = (words: readonly string[]): boolean => new Set(["", ...words]).size > words.length;

function areFields(fields: readonly string[]): boolean {
  const named = fields.filter((field) => field !== "other");
  const givesMove = named.includes("to") && (named.includes("from") || named.includes("disk"));
  return givesMove && areDistinct(named) && named.every((field) => FIELDS.includes(field));
}

/** How many pegs a position in letters needs. A word such as "Red" is no position, and needs none. */
function pegsLettered(position: string): number {
  const pegs = Array.from(position, (letter) => PEG_LETTERS.indexOf(letter));
  return pegs.includes(-1) ? 0 : pegs.reduce((most, peg) => Math.max(most, peg + 1), 0);
}

/** Refuses the settings that no list could fit. */
export function parseSettings(typed: CheckSettings): Result<ReadingSettings, Cause> {
  const refuse = (name: Correction): Result<never, Cause> =>
    fail({ kind: "bad-reading", name, value: typed[name] ?? "" });
  const order = typed.order === undefined ? undefined : parseChoice("order", typed.order, DISK_ORDERS);
  if (order?.ok === false) return fail({ kind: "bad-setting", fault: order.fault });
  const [labels, fields] = [parseWords(typed.labels), parseWords(typed.fields)];
  const labelled = labels?.length ?? MIN_PEGS;
  if (labelled < MIN_PEGS || labelled > MAX_PEGS || !areDistinct(labels ?? [])) return refuse("labels");
  if (fields && !areFields(fields)) return refuse("fields");
  const [, first, last] = /^([1-9]\d*)-(\d*)$/.exec(normalize(typed.lines ?? "1-")) ?? [];
  const lines = [Number(first), last ? Number(last) : Infinity] as const;
  if (!(lines[0] <= lines[1])) return refuse("lines");

  const [from, to] = [normalize(typed.from ?? "").toUpperCase(), normalize(typed.to ?? "").toUpperCase()];
  const stacked = (parseStacks(from) ?? parseStacks(to))?.pegs;
  const lettered = Math.max(pegsLettered(from), pegsLettered(to));
  const puzzle = parsePuzzle({
    ...typed,
    pegs: typed.pegs ?? String(stacked ?? Math.max(labelled, lettered)),
  });
  if (!puzzle.ok) return fail({ kind: "bad-setting", fault: puzzle.fault });
  const implied: Partial<Record<string, unknown>> = { disks: from[1] ?? to[1], pegs: stacked };
  const isGiven = ([name]: [string, string]): unknown => typed[name as keyof PuzzleSettings] ?? implied[name];
  return ok({
    given: Object.fromEntries(Object.entries(allSettings(puzzle.value)).filter(isGiven)),
    fewestPegs: puzzle.value.pegs,
    swap: typed.swap ?? false,
    order: order?.value,
    // The reader holds "Pole1" as the 1 that follows a fixed word.
    labels: labels?.map((label) => tokenize(label).findLast(isValue)?.text ?? label),
    fields,
    lines: typed.lines === undefined ? undefined : lines,
  });
}
