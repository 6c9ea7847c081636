import { MAX_PEGS, MIN_PEGS } from "../engine/puzzle";
import { makeEndpoint, normalize, parseStacks, PEG_LETTERS } from "../formats/notation";
import {
  parseChoice,
  parsePuzzle,
  PUZZLE_SETTINGS,
  type PuzzleSetting,
  type PuzzleSettings,
} from "../formats/puzzle";
import { fail, ok, type Result } from "../formats/result";
import { isValue, tokenize } from "./read/tokens";
import { DISK_ORDERS, type Cause, type DiskOrder } from "./report";

const FIELDS = ["step", "disk", "from", "to", "other"];

/** As the user typed them. Whatever is left out is inferred from the text. */
export interface CheckSettings extends PuzzleSettings {
  /** Exchanges the source and the target of every move. */
  readonly swap?: boolean;
  /** One of `DISK_ORDERS`. */
  readonly order?: string;
  /** The list's labels for A, B, C…, such as `L,M,R`. */
  readonly labels?: string;
  /** What each value in a move is, such as `step,from,to`. */
  readonly fields?: string;
  /** The only lines to read, such as `12-40` or `12-`. */
  readonly lines?: string;
}

export interface ReadingSettings {
  /** What the user said of the puzzle, in its plainest spelling, with what that implies. */
  readonly given: PuzzleSettings;
  readonly typed: readonly PuzzleSetting[];
  /** How many pegs the settings speak of. */
  readonly fewestPegs: number;
  readonly swap: boolean;
  readonly order?: DiskOrder;
  readonly labels?: readonly string[];
  readonly fields?: readonly string[];
  readonly lines?: readonly [first: number, last: number];
}

function parseWords(value: string | undefined): string[] | undefined {
  if (value === undefined) return undefined;
  const text = normalize(value).toLowerCase();
  return text.split(/[,、]/.test(text) ? /[,、]/ : /\s+/).map((word) => word.trim());
}

function areLabels(labels: readonly string[]): boolean {
  const { length } = labels;
  return length >= 3 && length <= MAX_PEGS && new Set(labels).size === length && !labels.includes("");
}

function areFields(fields: readonly string[]): boolean {
  const named = fields.filter((field) => field !== "other");
  const givesMove = named.includes("to") && (named.includes("from") || named.includes("disk"));
  return givesMove && new Set(named).size === named.length && named.every((field) => FIELDS.includes(field));
}

function parseLines(value: string): [number, number] | undefined {
  const [, first, last] = /^([1-9]\d*)-(\d*)$/.exec(normalize(value)) ?? [];
  const lines: [number, number] = [Number(first), last ? Number(last) : Infinity];
  return lines[0] <= lines[1] ? lines : undefined;
}

function parseGiven(
  settings: CheckSettings,
  labels: number,
): Result<Pick<ReadingSettings, "given" | "fewestPegs">, Cause> {
  const { disks, rules, from = "", to = "" } = settings;
  const pegs = settings.pegs ?? (parseStacks(from) ?? parseStacks(to))?.pegs.toString();
  const named = Array.from(normalize(from + to).toUpperCase(), (letter) => PEG_LETTERS.indexOf(letter) + 1);
  const fewest = named.reduce((a, b) => Math.max(a, b), Math.max(labels, MIN_PEGS));
  const parsed = parsePuzzle({ ...settings, pegs: pegs ?? String(fewest) });
  if (!parsed.ok) return fail({ kind: "bad-setting", fault: parsed.fault });
  const puzzle = parsed.value;
  const hasCount = disks !== undefined || [from, to].some((endpoint) => normalize(endpoint).length > 1);
  const given = {
    ...(hasCount && { disks: String(puzzle.start.length) }),
    ...(pegs && { pegs: String(puzzle.pegs) }),
    ...(rules && { rules: puzzle.rules }),
    ...(from && { from: makeEndpoint(puzzle.start) }),
    ...(to && { to: makeEndpoint(puzzle.goal) }),
  };
  return ok({ given, fewestPegs: puzzle.pegs });
}

/** Refuses the settings that no list could fit. */
export function parseSettings(settings: CheckSettings): Result<ReadingSettings, Cause> {
  const refuse = (name: "labels" | "fields" | "lines"): Result<never, Cause> =>
    fail({ kind: "bad-reading", name, value: settings[name] ?? "" });
  const order = settings.order === undefined ? undefined : parseChoice("order", settings.order, DISK_ORDERS);
  if (order?.ok === false) return fail({ kind: "bad-setting", fault: order.fault });
  const labels = parseWords(settings.labels);
  if (labels && !areLabels(labels)) return refuse("labels");
  const fields = parseWords(settings.fields);
  if (fields && !areFields(fields)) return refuse("fields");
  const lines = parseLines(settings.lines ?? "1-");
  if (!lines) return refuse("lines");
  const puzzle = parseGiven(settings, labels?.length ?? 0);
  if (!puzzle.ok) return puzzle;
  return ok({
    ...puzzle.value,
    typed: PUZZLE_SETTINGS.filter((name) => settings[name] !== undefined),
    swap: settings.swap ?? false,
    order: order?.value,
    // The reader holds "Pole1" as the 1 that follows a fixed word.
    labels: labels?.map((label) => tokenize(label).findLast(isValue)?.text ?? label),
    fields,
    lines: settings.lines === undefined ? undefined : lines,
  });
}
