import { at, tower, towerPeg, type Position } from "../engine/position";
import { DEFAULT_DISKS, MAX_PEGS, maxDisks, MIN_PEGS, RULES, type Puzzle } from "../engine/puzzle";
import { makeEndpoint, normalize, parseCountBetween, PEG_LETTERS } from "./notation";
import { fail, ok, type Result } from "./result";

export const PUZZLE_SETTINGS = ["disks", "pegs", "rules", "from", "to"] as const;
export type PuzzleSetting = (typeof PUZZLE_SETTINGS)[number];
/** A puzzle as it is written in a link, a save or on the command line. */
export type PuzzleSettings = Partial<Record<PuzzleSetting, string>>;

export type Endpoint = "from" | "to";

export type SettingFault =
  | { kind: "bad-choice"; name: string; value: string; choices: readonly string[] }
  | { kind: "bad-disks"; value: string; max: number }
  | { kind: "too-many-disks"; value: string; max: number; pegs: number }
  | { kind: "bad-letter"; name: Endpoint; value: string; letter: string; pegs: number }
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

export function parseDisks(value: string, pegs: number): Result<number, SettingFault> {
  const max = maxDisks(pegs);
  const disks = parseCountBetween(value, 1, Infinity);
  if (disks !== undefined && disks <= max) return ok(disks);
  if (disks !== undefined && pegs > MIN_PEGS) return fail({ kind: "too-many-disks", value, max, pegs });
  return fail({ kind: "bad-disks", value, max });
}

/** A letter for each disk, or one letter for the whole tower. */
export function parseEndpoint(
  name: Endpoint,
  value: string,
  disks: number,
  pegs: number,
): Result<Position, SettingFault> {
  const letters = Array.from(normalize(value).toUpperCase());
  const letter = letters.find((candidate) => !PEG_LETTERS.slice(0, pegs).includes(candidate));
  if (letter !== undefined) return fail({ kind: "bad-letter", name, value, letter, pegs });
  const position = letters.map((candidate) => PEG_LETTERS.indexOf(candidate));
  if (position.length === 1) return ok(tower(disks, at(position, 0)));
  if (position.length === disks) return ok(position);
  return fail({ kind: "bad-length", name, value, length: position.length, disks });
}

export function parsePuzzle(settings: PuzzleSettings): Result<Puzzle, SettingFault> {
  const pegs = parsePegs(settings.pegs ?? String(MIN_PEGS));
  if (!pegs.ok) return pegs;
  const rules = parseChoice("rules", settings.rules ?? "classic", RULES);
  if (!rules.ok) return rules;
  const { from = "A", to = PEG_LETTERS.charAt(pegs.value - 1) } = settings;
  const implied = [from, to].map((value) => normalize(value).length).find((length) => length > 1);
  const disks = parseDisks(settings.disks ?? String(implied ?? DEFAULT_DISKS), pegs.value);
  if (!disks.ok) return disks;
  const start = parseEndpoint("from", from, disks.value, pegs.value);
  if (!start.ok) return start;
  const goal = parseEndpoint("to", to, disks.value, pegs.value);
  if (!goal.ok) return goal;
  return ok({ pegs: pegs.value, rules: rules.value, start: start.value, goal: goal.value });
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

/** The comment that heads a downloaded game, so that the checker knows its puzzle. */
export function makePuzzleComment({ pegs, rules, start, goal }: Puzzle): string {
  return `# disks=${start.length} pegs=${pegs} rules=${rules} from=${makeEndpoint(start)} to=${makeEndpoint(goal)}`;
}
