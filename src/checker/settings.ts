import { MAX_PEGS, MIN_PEGS } from "../engine/puzzle";
import { normalize, parseStacks, PEG_LETTERS } from "../formats/notation";
import {
  allSettings,
  parseChoice,
  parsePuzzle,
  PUZZLE_SETTINGS,
  type PuzzleSetting,
  type PuzzleSettings,
  type SettingFault,
} from "../formats/puzzle";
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

function areLabels(labels: readonly string[]): boolean {
  return labels.length >= MIN_PEGS && labels.length <= MAX_PEGS && areDistinct(labels);
}

/** The reader holds "Pole1" as the 1 that follows a fixed word. */
const asRead = (label: string): string => tokenize(label).findLast(isValue)?.text ?? label;

function parseLineRange(range: string): ReadingSettings["lines"] {
  const match = /^([1-9]\d*)-(\d*)$/.exec(normalize(range));
  const first = Number(match?.[1]);
  const last = match?.[2] ? Number(match[2]) : Infinity;
  return match && first <= last ? [first, last] : undefined;
}

function parseGiven(
  typed: PuzzleSettings,
  labelled = MIN_PEGS,
): Result<Pick<ReadingSettings, "given" | "fewestPegs">, SettingFault> {
  const from = normalize(typed.from ?? "").toUpperCase();
  const to = normalize(typed.to ?? "").toUpperCase();
  const stacked = (parseStacks(from) ?? parseStacks(to))?.pegs;
  const pegs = stacked ?? Math.max(labelled, pegsLettered(from), pegsLettered(to));
  const puzzle = parsePuzzle({ ...typed, pegs: typed.pegs ?? String(pegs) });
  if (!puzzle.ok) return puzzle;

  // A whole position also tells how many disks there are, and stacks how many pegs.
  const isImplied: Partial<Record<PuzzleSetting, boolean>> = {
    disks: from.length > 1 || to.length > 1,
    pegs: stacked !== undefined,
  };
  const all = allSettings(puzzle.value);
  const names = PUZZLE_SETTINGS.filter((name) => typed[name] ?? isImplied[name]);
  return ok({
    given: Object.fromEntries(names.map((name) => [name, all[name]])),
    fewestPegs: puzzle.value.pegs,
  });
}

/** Refuses the settings that no list could fit. */
export function parseSettings(typed: CheckSettings): Result<ReadingSettings, Cause> {
  const refuse = (name: Correction): Result<never, Cause> =>
    fail({ kind: "bad-reading", name, value: typed[name] ?? "" });

  const order = typed.order === undefined ? undefined : parseChoice("order", typed.order, DISK_ORDERS);
  if (order?.ok === false) return fail({ kind: "bad-setting", fault: order.fault });
  const labels = parseWords(typed.labels);
  if (labels && !areLabels(labels)) return refuse("labels");
  const fields = parseWords(typed.fields);
  if (fields && !areFields(fields)) return refuse("fields");
  const lines = typed.lines === undefined ? undefined : parseLineRange(typed.lines);
  if (typed.lines !== undefined && !lines) return refuse("lines");
  const puzzle = parseGiven(typed, labels?.length);
  if (!puzzle.ok) return fail({ kind: "bad-setting", fault: puzzle.fault });

  const swap = typed.swap ?? false;
  return ok({ ...puzzle.value, swap, order: order?.value, labels: labels?.map(asRead), fields, lines });
}
