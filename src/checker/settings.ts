import { MAX_PEGS, MIN_PEGS } from "../engine/puzzle";
import { normalize, PEG_LETTERS } from "../formats/notation";
import { parseChoice, parsePuzzle, type PuzzleSettings } from "../formats/puzzle";
import { fail, ok, type Result } from "../formats/result";
import type { Cause } from "./report";

/** Which disk has the lowest number in the list. */
export const DISK_ORDERS = ["smallest", "largest"] as const;
export type DiskOrder = (typeof DISK_ORDERS)[number];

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

/** How many pegs the settings speak of, when they give no count. */
export function fewestPegs({ from = "", to = "", labels }: CheckSettings): number {
  const named = Array.from(normalize(from + to).toUpperCase(), (letter) => PEG_LETTERS.indexOf(letter) + 1);
  return [...named, parseWords(labels)?.length ?? 0].reduce((a, b) => Math.max(a, b), MIN_PEGS);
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
  const puzzle = parsePuzzle({ ...settings, pegs: settings.pegs ?? String(fewestPegs(settings)) });
  if (!puzzle.ok) return fail({ kind: "bad-setting", fault: puzzle.fault });
  return ok({
    swap: settings.swap ?? false,
    order: order?.value,
    labels,
    fields,
    lines: settings.lines === undefined ? undefined : lines,
  });
}
