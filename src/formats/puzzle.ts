import { at, tower, towerPeg, type Position } from "../engine/position";
import { DEFAULT_DISKS, MAX_DISKS, MAX_PEGS, maxDisks, MIN_PEGS, RULES, type Puzzle } from "../engine/puzzle";
import { isStacks, makeEndpoint, normalize, parseCountBetween, parseStacks, PEG_LETTERS } from "./notation";
import { fail, ok, type Result } from "./result";

export const PUZZLE_SETTINGS = ["disks", "pegs", "rules", "from", "to"] as const;
export type PuzzleSetting = (typeof PUZZLE_SETTINGS)[number];
/** A puzzle as it is written in a link, a save or on the command line. */
export type PuzzleSettings = Partial<Record<PuzzleSetting, string>>;

const PUZZLE_COMMENT = /^[ \t]*#(?: +(?:disks|pegs|rules|from|to)=\S+)+/im;
const COMMENT_REACH = 4000;

export type Endpoint = "from" | "to";

export type SettingFault =
  | { kind: "bad-choice"; name: string; value: string; choices: readonly string[] }
  | { kind: "bad-disks"; value: string; max: number }
  | { kind: "too-many-disks"; value: string; max: number; pegs: number }
  | { kind: "bad-letter"; name: Endpoint; value: string; letter: string; pegs: number }
  | { kind: "bad-stacks"; name: Endpoint; value: string }
  | { kind: "stack-count"; name: Endpoint; value: string; stacks: number; pegs: number }
  | { kind: "bad-length"; name: Endpoint; value: string; length: number; disks: number };

export function parseChoice<Choice extends string>(
  name: string,
  value: string,
  choices: readonly Choice[],
): Result<Choice, SettingFault> {
  const choice = choices.find((candidate) => candidate === normalize(value).toLowerCase());
  return choice === undefined ? fail({ kind: "bad-choice", name, value, choices }) : ok(choice);
}

function parsePegs(value: string): Result<number, SettingFault> {
  const pegs = parseCountBetween(value, MIN_PEGS, MAX_PEGS);
  if (pegs !== undefined) return ok(pegs);
  return fail({ kind: "bad-choice", name: "pegs", value, choices: ["3", "4", "5", "6"] });
}

/** A disk count for a puzzle like this one. */
export function parseDisks(value: string, like: Puzzle): Result<number, SettingFault> {
  const max = maxDisks(like);
  const disks = parseCountBetween(value, 1, Infinity);
  if (disks !== undefined && disks <= max) return ok(disks);
  if (disks !== undefined && max < MAX_DISKS)
    return fail({ kind: "too-many-disks", value, max, pegs: like.pegs });
  return fail({ kind: "bad-disks", value, max });
}

/** An endpoint as it is written: a tower is a single peg. */
function parseWritten(name: Endpoint, value: string, pegs: number): Result<Position, SettingFault> {
  if (isStacks(value)) {
    const parsed = parseStacks(value);
    if (!parsed) return fail({ kind: "bad-stacks", name, value });
    if (parsed.pegs !== pegs) return fail({ kind: "stack-count", name, value, stacks: parsed.pegs, pegs });
    return ok(parsed.position);
  }
  const letters = Array.from(normalize(value).toUpperCase());
  const letter = letters.find((candidate) => !PEG_LETTERS.slice(0, pegs).includes(candidate));
  if (letter !== undefined) return fail({ kind: "bad-letter", name, value, letter, pegs });
  return ok(letters.map((candidate) => PEG_LETTERS.indexOf(candidate)));
}

const namesEveryDisk = (value: string): boolean => normalize(value).length !== 1;

/** A letter for each disk, one letter for the whole tower, or each peg's stack. */
export function parseEndpoint(
  name: Endpoint,
  value: string,
  disks: number,
  pegs: number,
): Result<Position, SettingFault> {
  const written = parseWritten(name, value, pegs);
  if (!written.ok) return written;
  const { length } = written.value;
  if (!namesEveryDisk(value)) return ok(tower(disks, at(written.value, 0)));
  return length === disks ? written : fail({ kind: "bad-length", name, value, length, disks });
}

export function parsePuzzle(settings: PuzzleSettings): Result<Puzzle, SettingFault> {
  const stacked = parseStacks(settings.from ?? "") ?? parseStacks(settings.to ?? "");
  const parsedPegs = parsePegs(settings.pegs ?? String(stacked?.pegs ?? MIN_PEGS));
  if (!parsedPegs.ok) return parsedPegs;
  const pegs = parsedPegs.value;
  const rules = parseChoice("rules", settings.rules ?? "classic", RULES);
  if (!rules.ok) return rules;

  const { from = "A", to = PEG_LETTERS.charAt(pegs - 1) } = settings;
  const [first, last] = [parseWritten("from", from, pegs), parseWritten("to", to, pegs)];
  if (!first.ok) return first;
  if (!last.ok) return last;
  const written: Puzzle = { pegs, rules: rules.value, start: first.value, goal: last.value };
  const implied = (namesEveryDisk(from) && first.value.length) || (namesEveryDisk(to) && last.value.length);
  const disks = parseDisks(settings.disks ?? String(implied || DEFAULT_DISKS), written);
  if (!disks.ok) return disks;

  const start = parseEndpoint("from", from, disks.value, pegs);
  if (!start.ok) return start;
  const goal = parseEndpoint("to", to, disks.value, pegs);
  return goal.ok ? ok({ ...written, start: start.value, goal: goal.value }) : goal;
}

/** The disk count, and the other settings where they are not the defaults. */
export function makePuzzle({ pegs, rules, start, goal }: Puzzle): Record<string, string> {
  return {
    disks: String(start.length),
    ...(pegs !== MIN_PEGS && { pegs: String(pegs) }),
    ...(rules !== "classic" && { rules }),
    ...(towerPeg(start) !== 0 && { from: makeEndpoint(start) }),
    ...(towerPeg(goal) !== pegs - 1 && { to: makeEndpoint(goal) }),
  };
}

/** Every setting, so that none is left to a default or a guess. */
export function allSettings({ pegs, rules, start, goal }: Puzzle): Required<PuzzleSettings> {
  const [from, to] = [makeEndpoint(start), makeEndpoint(goal)];
  return { disks: String(start.length), pegs: String(pegs), rules, from, to };
}

/** The comment that heads a downloaded game, so that the checker knows its puzzle. */
export function makePuzzleComment(puzzle: Puzzle): string {
  return ["#", ...Object.entries(allSettings(puzzle)).map((pair) => pair.join("="))].join(" ");
}

export function parsePuzzleComment(text: string): PuzzleSettings | undefined {
  const [line] = PUZZLE_COMMENT.exec(text.slice(0, COMMENT_REACH)) ?? [];
  if (line === undefined) return undefined;
  const pairs = line.toLowerCase().matchAll(/(\w+)=(\S+)/g);
  return Object.fromEntries(Array.from(pairs, ([, name = "", value]) => [name, value]));
}
