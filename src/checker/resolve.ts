import { at, range, tower, towerPeg, type Disk, type Peg } from "../engine/position";
import { MAX_DISKS, MIN_PEGS, towerPuzzle, type Puzzle } from "../engine/puzzle";
import { makePosition, normalize, pegLetter } from "../formats/notation";
import { parsePuzzle, PUZZLE_SETTINGS, type PuzzleSetting, type PuzzleSettings } from "../formats/puzzle";
import { fail, ok, type Result } from "../formats/result";
import { replay, type PlacedMove } from "./judge";
import { labelsIn, type Labels } from "./labels";
import type { MoveList, WrittenMove } from "./list";
import type { Cause } from "./report";
import { fewestPegs, type CheckSettings, type DiskOrder, type ReadingSettings } from "./settings";
import type { Statements } from "./statements";

export interface Resolved {
  /** With no goal given or stated, its goal is only a default. */
  readonly puzzle: Puzzle;
  readonly hasGoal: boolean;
  readonly moves: readonly PlacedMove[];
  readonly stated: readonly PuzzleSetting[];
  readonly diskOrder: DiskOrder;
}

/** From a tower the smallest disk moves first and most often, so if that is the highest number, they count downward. */
function inferOrder({ moves, form }: MoveList, lowest: number, highest: number): DiskOrder {
  const count = (number: number): number => moves.slice(0, 1000).filter(({ disk }) => disk === number).length;
  const countsDown = form === "moves" && moves[0]?.disk === highest && count(highest) > count(lowest);
  return countsDown ? "largest" : "smallest";
}

function placeMoves(
  list: MoveList,
  labels: Labels,
  { swap, order }: ReadingSettings,
  disks: number,
): Pick<Resolved, "moves" | "diskOrder"> & { highest: number } {
  const numbers = list.distinct.flatMap(({ disk }) => disk ?? []);
  const lowest = numbers.reduce((a, b) => Math.min(a, b), Infinity);
  const highest = numbers.reduce((a, b) => Math.max(a, b), 0);
  const diskOrder = order ?? inferOrder(list, lowest, highest);
  // Numbers from 0 up to the disk count are one too many: a recursion that went a level too deep.
  const shift = Number(lowest === 0 && highest !== disks);
  const sizeOf = (disk: number): Disk => (diskOrder === "largest" ? highest + 1 - disk : disk + shift);
  const place = ({ from, to, disk }: WrittenMove): PlacedMove => {
    const [source, target] = swap && from !== undefined ? [to, from] : [from, to];
    return {
      from: source === undefined ? undefined : labels.indexOf(source),
      to: labels.indexOf(target),
      disk: disk === undefined ? undefined : sizeOf(disk),
    };
  };
  const placed = new Map(list.distinct.map((move) => [move, place(move)]));
  return {
    moves: list.moves.map((move) => placed.get(move) ?? place(move)),
    diskOrder,
    // Counting down from the largest, the smallest disk's number is the count even in a cut-off list.
    highest: numbers.length === 0 ? 0 : highest + shift,
  };
}

/** The most disks that each peg has given up at any time, beyond those that it was brought. */
function depths(moves: readonly PlacedMove[], pegs: number): number[] {
  const taken = new Int32Array(pegs);
  const deepest = new Array<number>(pegs).fill(0);
  for (const { from, to } of moves) {
    if (from === undefined) continue;
    taken[from] = (taken[from] ?? 0) + 1;
    deepest[from] = Math.max(deepest[from] ?? 0, taken[from]);
    taken[to] = (taken[to] ?? 0) - 1;
  }
  return deepest;
}

/** The first move's source, unless the list as a whole empties the first peg. */
function startPeg([first, second]: readonly PlacedMove[], deepest: readonly number[]): Peg {
  if (first?.from !== undefined) return at(deepest, 0) > at(deepest, first.from) ? 0 : first.from;
  return first?.to === 0 ? (range(MIN_PEGS).find((peg) => peg > 0 && peg !== second?.to) ?? 0) : 0;
}

/** The disk count of a list that does not number its disks. */
function movedDisks(
  moves: readonly PlacedMove[],
  pegs: number,
  start: Peg,
  deepest: readonly number[],
): number {
  const dug = at(deepest, start);
  if (pegs > MIN_PEGS) return dug;
  // On three pegs the nth disk cannot move before move 2ⁿ⁻¹, however deep a faulty list digs.
  const exponent = Math.log2(moves.length + 1);
  if (dug >= exponent) return Math.ceil(exponent);
  // A faulty program still prints 2ⁿ − 1 moves. More disks make no illegal move legal.
  const isFaulty = (): boolean =>
    !!replay({ ...towerPuzzle(dug), start: tower(dug, start) }, moves).violation;
  return Number.isInteger(exponent) && isFaulty() ? exponent : dug;
}

export function withoutGaps(settings: PuzzleSettings): PuzzleSettings {
  return Object.fromEntries(
    PUZZLE_SETTINGS.flatMap((name) => (settings[name] ? [[name, settings[name]]] : [])),
  );
}

/** What the words and pictures around the list say, given that its moves take at least `needed` disks. */
function statedSettings(
  statements: Statements,
  labels: Labels,
  needed: number,
  first?: PlacedMove,
): PuzzleSettings {
  const { printed, mention, start, goal } = statements;
  const letter = (label?: string): string => pegLetter(label ? labels.indexOf(label) : -1);
  const disks =
    printed?.position.length ?? statements.disks ?? (mention && mention.disks >= needed ? mention.disks : 0);
  const task = mention?.disks === disks && letter(mention.from) && letter(mention.to) ? mention : undefined;
  // Some programs print the position that a move leads to before the move itself.
  const isStart =
    printed &&
    /^[a01]$/.test(labels[0] ?? "") &&
    !(first && printed.position[(first.disk ?? 1) - 1] === first.to);
  const pegs = printed?.pegs ?? statements.pegs ?? MIN_PEGS;
  return withoutGaps({
    disks: disks ? String(disks) : undefined,
    pegs: pegs > MIN_PEGS ? String(pegs) : undefined,
    from: isStart ? makePosition(printed.position) : letter(start) || letter(task?.from),
    to: letter(goal) || letter(task?.to),
    ...statements.settings,
  });
}

/** Chooses the puzzle. The user's settings come first, then what the text states, then what its moves imply. */
export function resolve(
  list: MoveList,
  labels: Labels,
  statements: Statements,
  given: CheckSettings,
  reading: ReadingSettings,
): Result<Resolved, Cause> {
  const startsMixed = new Set(normalize(given.from ?? statements.settings.from ?? "").toLowerCase()).size > 1;
  const { moves, diskOrder, highest } = placeMoves(
    list,
    labels,
    { ...reading, order: reading.order ?? (startsMixed ? "smallest" : undefined) },
    Number(given.disks ?? statements.disks),
  );
  const deepest = depths(moves, Math.max(MIN_PEGS, labels.length));
  const start = startPeg(moves, deepest);
  const named = [...labelsIn(list).map((label) => labels.indexOf(label)), ...(list.first?.position ?? [])];
  const pegs = Math.max(fewestPegs(given), ...named.map((peg) => peg + 1));
  const allNamed = highest > 0 && list.distinct.every(({ disk }) => disk !== undefined);
  const isNumbered = highest <= MAX_DISKS;
  const needed =
    allNamed && isNumbered
      ? highest
      : Math.max(isNumbered ? highest : 0, movedDisks(moves, pegs, start, deepest));

  const stated = statedSettings(statements, labels, needed, moves[0]);
  const lengthOf = (value?: string): number => normalize(value ?? "").length;
  const implied = [given.from, given.to].map(lengthOf).find((length) => length > 1);
  const chosen = { ...stated, ...(implied && { disks: String(implied) }), ...withoutGaps(given) };
  const settings = {
    disks: String(Math.max(1, needed)),
    pegs: String(pegs),
    from: pegLetter(start),
    ...chosen,
  };
  if (!given.from && new Set(settings.from).size === 1) settings.from = settings.from.charAt(0);
  const puzzle = parsePuzzle(settings);
  if (!puzzle.ok) return fail({ kind: "bad-setting", fault: puzzle.fault });

  // A list that begins on its own goal has gone wrong at once: its tower stood elsewhere.
  const hasGoal = chosen.to !== undefined;
  const isBackward =
    hasGoal && !chosen.from && moves.length > 0 && start > 0 && towerPeg(puzzle.value.goal) === start;
  return ok({
    puzzle: isBackward ? { ...puzzle.value, start: puzzle.value.start.map(() => 0) } : puzzle.value,
    hasGoal,
    moves,
    stated: PUZZLE_SETTINGS.filter((name) => stated[name] !== undefined && given[name] === undefined),
    diskOrder,
  });
}
